import { FieldText } from '@qmc/records/web';
import { DataTable } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { identityOf, invoice, mayBeOne } from '../../contract';
import type { Invoice } from '../../contract';
import { tailOf } from '../tail-of';

const WIDTHS = { number: 190, issueDate: 104, sellerName: undefined, category: 104, gross: 110 };

export const INVOICE_COLUMNS = Object.entries(WIDTHS).map(([name, width]): Column<Invoice> => ({
  key: name,
  title: invoice.fields[name as keyof typeof WIDTHS].label,
  width,
  ellipsis: { showTitle: false },
  ...(name === 'gross' && { align: 'right', part: 'amount' }),
  ...(name === 'number' && { part: 'title' }),
  cell: (record) => <FieldText type={invoice} record={record} name={name} />,
}));

interface Props {
  offered: readonly Invoice[];
  value?: string[];
  onChange?: (ids: string[]) => void;
}

/** An invoice and its reversals are ticked together, as neither may be claimed alone. */
export function InvoicePicker({ offered, value = [], onChange }: Props): ReactNode {
  const familyOf = (each: Invoice): string => {
    if (each.reversesNumber === null) return identityOf(each);
    const wanted = { code: each.reversesCode, number: each.reversesNumber };
    return identityOf(offered.find((other) => mayBeOne(other, wanted)) ?? wanted);
  };
  const reversed = offered.filter(({ reversesNumber }) => reversesNumber !== null).map(familyOf);
  const mark = (each: Invoice): ReactNode =>
    reversed.includes(familyOf(each)) && (
      <Tag>{each.reversesNumber ? `红冲 ${tailOf(each.reversesNumber)}` : '已被红冲'}</Tag>
    );
  const choose = (ids: string[]): void => {
    const toggled = offered.filter(({ id }) => ids.includes(id) !== value.includes(id));
    const leaderOf = (each: Invoice): Invoice =>
      toggled.find((other) => familyOf(other) === familyOf(each)) ?? each;
    onChange?.(offered.filter((each) => ids.includes(leaderOf(each).id)).map(({ id }) => id));
  };
  return (
    <DataTable
      cards
      empty="没有可报销的发票。发票录入并通过财务审核后，会出现在这里"
      ticks={{ ids: value, onChange: choose, nameOf: ({ number }) => number }}
      size="small"
      columns={[
        ...INVOICE_COLUMNS.slice(0, 1),
        { key: 'mark', title: '红冲', width: 130, hidden: reversed.length === 0, cell: mark },
        ...INVOICE_COLUMNS.slice(1),
      ]}
      rows={offered}
      scroll={{ x: 720, y: offered.length > 5 ? 190 : undefined }}
    />
  );
}
