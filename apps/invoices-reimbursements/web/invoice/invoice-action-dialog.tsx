import { MAX_PAGE_SIZE } from '@qmc/contract';
import { ActionDialog } from '@qmc/records/web';
import type { ActionDialogProps } from '@qmc/records/web';
import { useQuery } from '@qmc/shared/host';
import type { ReactNode } from 'react';
import { selectQueue } from '../../contract';
import type { invoice, Invoice } from '../../contract';
import { totalOf } from '../amounts';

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

export function InvoiceActionDialog(props: ActionDialogProps<typeof invoice>): ReactNode {
  const total = totalOf(props.records.map(({ gross }) => gross));
  const ids = props.records.map(({ id }) => id);
  // A list's rows carry no warnings. The audit queue shows them, and words the dialog itself.
  const skip = props.verb !== 'approve' || props.effect !== undefined;
  const { data } = useQuery(selectQueue, { ids, size: MAX_PAGE_SIZE }, { skip });
  const doubted = data?.content.filter(({ warnings }) => warnings.length > 0) ?? [];
  const warning =
    ids.length > 1
      ? `其中 ${doubted.length} 张有提醒，请先在“发票审核”里查看。`
      : doubted[0]?.warnings.map(({ message }) => message).join('；');
  const effects: Record<string, ReactNode> = {
    approve: `价税合计 ${total} 元。通过后不能再修改。`,
    refund: `请确认报销人已退回 ${total.replace('-', '')} 元（原报销单有自付金额的，以实际报销的为限）。系统会记一张金额为负的报销单，这张红字发票不再从其他报销单中冲抵。`,
    verify: howToVerify(props.records),
  };
  return <ActionDialog effect={effects[props.verb]} warning={doubted.length > 0 && warning} {...props} />;
}
