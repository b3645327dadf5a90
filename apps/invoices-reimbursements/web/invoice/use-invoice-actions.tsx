import { canTake, permissionOf } from '@qmc/contract';
import { useSession, useTab } from '@qmc/shared/host';
import { useRecordDialog, useStepDialog } from '@qmc/ui';
import type { FormGroup, RowAction } from '@qmc/ui';
import type { ReactNode } from 'react';
import { AUDIT_INVOICES, invoice, invoiceApi, isRed, PAGES, PAY_FORMS, reimbursement } from '../../contract';
import type { Invoice } from '../../contract';
import { useFormEditor } from '../reimbursement/use-form-editor';
import { invoiceStep } from './invoice-steps';
import type { InvoiceVerb } from './invoice-steps';

const FORM: FormGroup[] = [
  { title: '票面', fields: ['number', 'code', 'typeId', 'issueDate', 'gross', 'net', 'tax'] },
  { title: '购销双方', fields: ['sellerName', 'sellerTaxId', 'buyerName', 'buyerTaxId'] },
  { title: '用途', fields: ['category', 'departmentId', 'remark'] },
];

export interface InvoiceActions {
  edit: (record: Invoice) => RowAction | false;
  claim: (records: Invoice[]) => RowAction | false;
  steps: (records: Invoice[]) => RowAction[];
  element: ReactNode;
}

/** Offers what the server would allow this user. */
export function useInvoiceActions(onDone: () => void): InvoiceActions {
  const { can, user } = useSession();
  const { open } = useTab();
  const [ask, stepDialog] = useStepDialog(onDone);
  const dialog = useRecordDialog(invoiceApi, FORM, undefined, (saved) => {
    const record = saved as Invoice;
    if (record.status === 'rejected')
      ask({ ...invoiceStep('resubmit', [record]), outcome: '修改已保存。现在交财务重新审核吗？' });
  });
  const editor = useFormEditor(() => {
    onDone();
    open(PAGES.forms);
  });

  const isMine = ({ claimantId }: Invoice): boolean => claimantId === user.id;
  const audits = (each: Invoice): boolean => can(AUDIT_INVOICES) && !isMine(each);
  const vouches = (each: Invoice): boolean => audits(each) && each.createdBy !== user.id;
  const updates = can(permissionOf(invoice, 'update'));
  const allowed: Record<InvoiceVerb, (each: Invoice) => boolean> = {
    resubmit: (each) => updates && (isMine(each) || each.createdBy === user.id),
    approve: vouches,
    reject: audits,
    verify: vouches,
    distinguish: (each) =>
      audits(each) && (each.doubt !== null || (each.code === null && each.number.length < 20)),
    refund: (each) => can(PAY_FORMS) && isRed(each) && !isMine(each) && each.createdBy !== user.id,
    void: (each) => updates && (audits(each) || (isMine(each) && !isRed(each))),
  };
  return {
    edit: (record) =>
      record.allowed.update && {
        label: '修改',
        run: () => dialog.edit(record, record.reason ? `驳回原因：${record.reason}` : undefined),
      },
    claim: (records) =>
      can(permissionOf(reimbursement, 'add')) &&
      records.every((each) => isMine(each) && each.status === 'approved') && {
        label: '报销',
        run: () => editor.add(records),
      },
    steps: (records) =>
      (Object.keys(allowed) as InvoiceVerb[])
        .filter((verb) => records.every((each) => canTake(invoice.steps[verb], each) && allowed[verb](each)))
        .map((verb) => ({
          label: invoice.steps[verb].label,
          danger: verb === 'reject' || verb === 'void',
          run: () => ask(invoiceStep(verb, records)),
        })),
    element: (
      <>
        {dialog.element}
        {editor.element}
        {stepDialog}
      </>
    ),
  };
}
