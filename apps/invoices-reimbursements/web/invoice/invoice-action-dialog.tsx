import { ActionDialog } from '@qmc/records/web';
import type { ActionDialogProps } from '@qmc/records/web';
import type { ReactNode } from 'react';
import type { invoice } from '../../contract';
import type { Invoice } from '../../contract';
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
  const effects: Record<string, ReactNode> = {
    approve: `价税合计 ${total} 元。通过后不能再修改。`,
    refund: `请确认报销人已退回 ${total.replace('-', '')} 元（原报销单有自付金额的，以实际报销的为限）。系统会记一张金额为负的报销单，这张红字发票不再从其他报销单中冲抵。`,
    verify: howToVerify(props.records),
  };
  return <ActionDialog effect={effects[props.verb]} {...props} />;
}
