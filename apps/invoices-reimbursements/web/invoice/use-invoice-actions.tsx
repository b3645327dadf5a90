import { permissionOf } from '@qmc/records/contract';
import { offers, useActions, useRecordDialog } from '@qmc/records/web';
import type { FormGroup } from '@qmc/records/web';
import { useSession, useTab } from '@qmc/shared/host';
import { onDemand } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import type { ReactNode } from 'react';
import { invoiceApi, PAGES, reimbursement } from '../../contract';
import type { Invoice } from '../../contract';
import { useFormEditor } from '../reimbursement/use-form-editor';

const InvoiceActionDialog = onDemand(() => import('./invoice-action-dialog'), 'InvoiceActionDialog');

const FORM: FormGroup[] = [
  { title: '票面', fields: ['number', 'code', 'typeId', 'issueDate', 'gross', 'net', 'tax'] },
  { title: '购销双方', fields: ['sellerName', 'sellerTaxId', 'buyerName', 'buyerTaxId'] },
  { title: '用途', fields: ['category', 'departmentId', 'remark'] },
];

export interface InvoiceActions {
  edit: (record: Invoice) => RowAction | false;
  claim: (records: Invoice[]) => RowAction | false;
  declared: (records: Invoice[]) => RowAction[];
  element: ReactNode;
}

export function useInvoiceActions(onDone: () => void): InvoiceActions {
  const { can, user } = useSession();
  const { open } = useTab();
  const actions = useActions(invoiceApi, onDone, InvoiceActionDialog);
  const dialog = useRecordDialog(invoiceApi, FORM, undefined, (saved) => {
    const record = saved as Invoice;
    if (offers(record, 'resubmit'))
      actions.ask('resubmit', [record], { effect: '修改已保存。现在交财务重新审核吗？' });
  });
  const editor = useFormEditor(() => {
    onDone();
    open(PAGES.forms);
  });

  return {
    edit: (record) =>
      record.allowed.update && {
        label: '修改',
        run: () => dialog.edit(record, record.reason ? `驳回原因：${record.reason}` : undefined),
      },
    claim: (records) =>
      can(permissionOf(reimbursement, 'add')) &&
      records.every((each) => each.claimantId === user.id && each.status === 'approved') && {
        label: '报销',
        run: () => editor.add(records),
      },
    declared: actions.of,
    element: (
      <>
        {dialog.element}
        {editor.element}
        {actions.element}
      </>
    ),
  };
}
