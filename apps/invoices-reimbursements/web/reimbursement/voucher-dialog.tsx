import { addDays, datedFileName, today } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import { useDownload, useQuery } from '@qmc/shared/host';
import { CheckedItem, DataTable, DateInput, FormDialog } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Form, Input } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import {
  exportVouchers,
  LEDGER_ACCOUNT_FIELDS,
  saveLedgerAccounts,
  selectLedgerAccounts,
  VOUCHER_PERIOD,
} from '../../contract';
import type { LedgerAccount } from '../../contract';

type Part = keyof typeof LEDGER_ACCOUNT_FIELDS;

function lastMonth(): { from: string; to: string } {
  const to = addDays(`${today().slice(0, 8)}01`, -1);
  return { from: `${to.slice(0, 8)}01`, to };
}

/** The accounts are saved first, so that what was typed stays even if the export is refused. */
export function VoucherDialog({ onClose }: { onClose: () => void }): ReactNode {
  const query = useQuery(selectLedgerAccounts, {}, { quiet: true });
  const download = useDownload();
  const [edits, setEdits] = useState<Partial<Record<string, LedgerAccount>>>({});
  const rows = query.data?.map((each) => edits[each.key] ?? each);
  const changed =
    rows?.filter((row, index) =>
      (['code', 'name'] as const).some((part) => (row[part] ?? '') !== (query.data?.[index]?.[part] ?? '')),
    ) ?? [];
  const input = (part: Part): Column<LedgerAccount> => {
    const { label, max } = LEDGER_ACCOUNT_FIELDS[part];
    return {
      title: label,
      cell: (row) => (
        <Input
          size="small"
          aria-label={`${row.label}的${label}`}
          maxLength={max}
          value={row[part] ?? ''}
          placeholder={row.key === 'tax' && part === 'code' ? '留空则计入费用' : undefined}
          onChange={({ target }) => setEdits({ ...edits, [row.key]: { ...row, [part]: target.value } })}
        />
      ),
    };
  };

  return (
    <FormDialog<InputOf<typeof exportVouchers>>
      title="导出记账凭证"
      okText={changed.length > 0 ? '保存科目并导出' : '导出'}
      width={680}
      twoColumns
      intro="每张已付款的报销单一张凭证：按费用类别记借方，按付款和冲抵的借款记贷方。"
      initialValues={lastMonth()}
      edited={changed.length > 0}
      disabled={!rows}
      onClose={onClose}
      onSubmit={async (period, call) => {
        if (changed.length > 0)
          await call(saveLedgerAccounts, {
            accounts: changed.map(({ key, code, name }) => ({ key, code, name })),
          });
        const fileName = datedFileName('记账凭证', 'xlsx');
        await download(exportVouchers, period, fileName);
        return `已导出 ${fileName}`;
      }}
    >
      {(['from', 'to'] as const).map((name) => (
        <CheckedItem key={name} name={name} field={VOUCHER_PERIOD[name]}>
          <DateInput />
        </CheckedItem>
      ))}
      <Form.Item style={{ gridColumn: '1 / -1', marginBottom: 0 }}>
        <DataTable
          query={query}
          what="会计科目"
          size="small"
          rowKey="key"
          rows={rows}
          columns={[{ title: '费用或款项', dataIndex: 'label', part: 'title' }, input('code'), input('name')]}
        />
      </Form.Item>
    </FormDialog>
  );
}
