import { datedFileName } from '@qmc/contract';
import type { ActionTargets } from '@qmc/records/contract';
import { ActionDialog } from '@qmc/records/web';
import type { ActionDialogProps } from '@qmc/records/web';
import { useDownload } from '@qmc/shared/host';
import type { ReactNode } from 'react';
import type { reimbursement } from '../../contract';
import { reimbursementApi } from '../../contract';
import { totalOf } from '../amounts';

export function FormActionDialog(props: ActionDialogProps<typeof reimbursement>): ReactNode {
  const { verb, records } = props;
  const download = useDownload();
  const claimed = `报销金额 ${totalOf(records.map(({ amount }) => amount))} 元。`;
  const due = `应付 ${totalOf(records.map(({ payable }) => payable))} 元。`;
  const listed = records.filter(({ listedOn }) => listedOn !== null).length;
  const effects: Record<string, string | undefined> = {
    submit: `${claimed}提交后交部门审批人审批。`,
    endorse: `${claimed}同意后交财务审批。`,
    approve: `${claimed}批准后交出纳付款；超过领导审批起点的，先交领导。`,
    ratify: `${claimed}核准后交出纳付款。`,
    exportPayments: `${due}清单含完整的收款账号。`,
    pay: `${due}登记后不能再改动。`,
  };
  const which = records.length > 1 ? `其中 ${listed} 张` : '这张报销单';
  const ifListed: Record<string, string | undefined> = {
    exportPayments: `${which}此前已导出过付款清单。请先确认还没有付款，以免重复支付。`,
    reject: `${which}已导出过付款清单。请确认款项没有付出，再驳回。`,
  };
  const saveList = async (targets: ActionTargets): Promise<string> => {
    const fileName = datedFileName('付款清单', 'xlsx');
    await download(reimbursementApi.actions.exportPayments, targets, fileName);
    const idle = records.filter(({ payable }) => payable === '0.00').length;
    return `已导出 ${fileName}${idle > 0 ? `；${idle} 张应付为 0，没有列入` : ''}`;
  };
  // The exported forms stay ticked, since they are paid next.
  const exporting = verb === 'exportPayments' && { send: saveList, onClose: () => props.onClose() };
  return (
    <ActionDialog {...props} effect={effects[verb]} warning={listed > 0 && ifListed[verb]} {...exporting} />
  );
}
