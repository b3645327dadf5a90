import { fieldOf, titleOf } from '@qmc/contract';
import type { Field, RecordMeta } from '@qmc/contract';
import type { TableColumnType } from 'antd';
import { LinkButton } from '../page/link-button';
import { RecordValue } from '../page/record-value';
import type { ValueApi } from '../page/record-value';

// Wide enough that a value of fixed length never wraps. Long texts share what is left.
const WIDTHS: Partial<Record<Field['type'], number>> = {
  creditCode: 184,
  documentNumber: 210,
  bankAccount: 210,
  registrationNumber: 150,
  date: 104,
  mobile: 146,
  landline: 130,
  email: 190,
  status: 72,
  integer: 72,
  money: 110,
  choice: 100,
  dictionary: 104,
  region: 156,
};
const SHORT_TEXT = { max: 50, width: 110 };
const LEAST_WIDTH = 170;
const TITLE_TEXT = { display: 'block', maxWidth: '100%', overflow: 'hidden', textOverflow: 'ellipsis' };

export interface ColumnChoice<Row> {
  api: ValueApi;
  columns: readonly string[];
  widths?: Partial<Record<string, number>>;
  /** Makes the title a link. */
  onOpen?: (record: Row) => void;
}

/** A table's columns for some fields, and the width under which it should scroll. */
export function fieldColumns<Row extends RecordMeta>(
  { api, columns, widths, onOpen }: ColumnChoice<Row>,
  padding = 0,
): { columns: TableColumnType<Row>[]; leastWidth: number } {
  const { type } = api;
  const made = columns.map((name) => {
    const field = fieldOf(type, name);
    const isShort = 'max' in field && field.max <= SHORT_TEXT.max;
    const width = widths?.[name] ?? WIDTHS[field.type] ?? (isShort ? SHORT_TEXT.width : undefined);
    return {
      key: name,
      title: field.label,
      width: width && width + padding,
      ellipsis: { showTitle: false },
      align: field.type === 'money' ? 'right' : undefined,
      render: (_value, record) =>
        onOpen && name === type.title ? (
          <LinkButton title={titleOf(type, record)} style={TITLE_TEXT} onClick={() => onOpen(record)}>
            {titleOf(type, record)}
          </LinkButton>
        ) : (
          <RecordValue api={api} record={record} name={name} />
        ),
    } satisfies TableColumnType<Row>;
  });
  return { columns: made, leastWidth: made.reduce((total, { width = LEAST_WIDTH }) => total + width, 0) };
}
