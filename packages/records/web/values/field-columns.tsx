import type { Field } from '@qmc/contract';
import { FittedText, LinkButton } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { fieldOf, textOf, titleOf, valueOf } from '../../contract';
import type { RecordMeta } from '../../contract';
import { RecordValue } from './record-value';
import type { ValueApi } from './record-value';

const MAY_BE_CUT = new Set<Field['type']>([
  'text',
  'name',
  'choice',
  'reference',
  'dictionary',
  'region',
  'link',
  'email',
]);
// In characters. A title is what the reader looks for, and a district with its province and city fits in the other.
const KEPT = { title: 18, other: 9 };
const PARTS: Partial<Record<Field['type'], Column<object>['part']>> = { status: 'status', money: 'amount' };
const TITLE_TEXT = { display: 'block', maxWidth: '100%', overflow: 'hidden', textOverflow: 'ellipsis' };

export interface ColumnChoice<Row> {
  api: ValueApi;
  columns: readonly string[];
  /** Makes the title a link. */
  onOpen?: (record: Row) => void;
}

/** A column for each field, for a table with `FITTED_TABLE`. */
export function fieldColumns<Row extends RecordMeta>({
  api,
  columns,
  onOpen,
}: ColumnChoice<Row>): Column<Row>[] {
  const { type } = api;
  return columns.map((name) => {
    const field = fieldOf(type, name);
    const isTitle = name === type.title;
    return {
      key: name,
      title: field.label,
      align: field.type === 'money' ? 'right' : undefined,
      part: isTitle || name === type.owner ? 'title' : PARTS[field.type],
      isBlank: (record) => valueOf(record, name) === null,
      cell(record) {
        const title = onOpen && isTitle ? titleOf(type, record) : undefined;
        const value =
          title === undefined ? (
            <RecordValue api={api} record={record} name={name} />
          ) : (
            <LinkButton title={title} style={TITLE_TEXT} onClick={() => onOpen?.(record)}>
              {title}
            </LinkButton>
          );
        if (field.sensitive || !MAY_BE_CUT.has(field.type)) return value;
        return (
          <FittedText text={title ?? textOf(record, name) ?? ''} kept={KEPT[isTitle ? 'title' : 'other']}>
            {value}
          </FittedText>
        );
      },
    };
  });
}
