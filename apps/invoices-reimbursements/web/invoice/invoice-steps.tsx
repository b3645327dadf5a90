import { today } from '@qmc/contract';
import type { StepRequest } from '@qmc/ui';
import type { ReactNode } from 'react';
import { invoice, invoiceSteps } from '../../contract';
import type { Invoice } from '../../contract';
import { totalOf } from '../amounts';
import { PaymentFields } from '../reimbursement/step-fields';
import { CodeField, VerificationFields } from './step-fields';

export type InvoiceVerb = keyof typeof invoiceSteps;

const USUAL_REASONS = [
  '抬头或税号不对，请换开',
  '填写的内容与原件不符',
  '缺少原件',
  '超过报销期限',
  '请补充用途说明',
];

function howToVerify(records: readonly Invoice[]): ReactNode {
  const [only] = records.length === 1 ? records : [];
  return (
    <>
      请先在
      <a href="https://inv-veri.chinatax.gov.cn/" target="_blank" rel="noreferrer">
        全国增值税发票查验平台
      </a>
      查验，再登记结果。
      {only && (
        <span style={{ display: 'block', marginTop: 8 }}>
          {only.code && `代码 ${only.code}，`}号码 {only.number}，日期 {only.issueDate.replaceAll('-', '')}，
          {only.code ? `金额 ${only.net ?? '—'}` : `价税合计 ${only.gross}`}
        </span>
      )}
    </>
  );
}

export function invoiceStep(verb: InvoiceVerb, records: readonly Invoice[]): StepRequest {
  const total = totalOf(records.map(({ gross }) => gross));
  const details: Record<InvoiceVerb, Partial<StepRequest>> = {
    approve: {
      reason: 'optional',
      outcome: `价税合计 ${total} 元。通过后不能再修改。`,
    },
    reject: { reason: 'required', usualReasons: USUAL_REASONS },
    refund: {
      reason: 'optional',
      outcome: `请确认报销人已退回 ${total.replace('-', '')} 元（原报销单有自付金额的，以实际报销的为限）。系统会记一张金额为负的报销单，这张红字发票不再从其他报销单中冲抵。`,
      fields: <PaymentFields />,
      initialValues: { paidOn: today() },
    },
    distinguish: {
      reason: 'optional',
      outcome:
        '号码相同、只差代码的两张发票按同一张处理。确是两张的，请对照票面，为没有代码的那张补上；是同一张的，请作废未付款的那张；两张都已付款的，请在意见中写明处理结果。',
      fields: records[0]?.code === null && <CodeField />,
    },
    resubmit: { reason: 'optional' },
    void: { reason: 'required', outcome: '作废后不能恢复，这个号码可以重新录入。' },
    verify: { reason: 'optional', outcome: howToVerify(records), fields: <VerificationFields /> },
  };
  return {
    type: invoice,
    operation: invoiceSteps[verb],
    label: invoice.steps[verb].label,
    records,
    ...details[verb],
  };
}
