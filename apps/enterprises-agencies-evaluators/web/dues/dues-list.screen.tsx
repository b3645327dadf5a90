import { fenOf, groupYuan } from '@qmc/contract';
import { permissionOf, writeListAddress } from '@qmc/records/contract';
import {
  ListFrame,
  offers,
  standingsColumn,
  useActions,
  useListScreen,
  useRecordDialog,
} from '@qmc/records/web';
import { useSession } from '@qmc/shared/host';
import { onDemand, useDialog } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { dues, duesApi, ofYear, REMIND_OF_DUES, UNPAID } from '../../contract';
import type { Bill, ChosenBills } from '../../contract';
import { YearSummary } from './year-summary';

const BillOverview = onDemand(() => import('./bill-overview'), 'BillOverview');
const BillingDialog = onDemand(() => import('./billing-dialog'), 'BillingDialog');
const NoticeDialog = onDemand(() => import('./notice-dialog'), 'NoticeDialog');
const NoticePaper = onDemand(() => import('./notice-paper'), 'NoticePaper');

const VIEWS = [
  { name: '未缴清', search: writeListAddress({ filters: { status: [...UNPAID] } }) },
  { name: '逾期', search: writeListAddress({ filters: { status: 'overdue' } }) },
];

const FORM = [
  {
    fields: ['memberId', 'year', 'amount', 'dueOn', 'tier', 'branchId', 'paidOn', 'receiptNumber', 'remark'],
  },
];

export default function DuesList(): ReactNode {
  const { can } = useSession();
  const screen = useListScreen(duesApi);
  const { list, selection, clear } = screen;
  const declared = useActions(duesApi, clear);
  const form = useRecordDialog(duesApi, FORM, screen.showAll);
  const billing = useDialog(
    BillingDialog,
    (year) => year && list.change({ keyword: '', filters: ofYear(year), bin: false }),
  );
  const notice = useDialog(NoticeDialog, (sent) => sent && clear());
  const paper = useDialog(NoticePaper);
  const [mayAdd, mayRemind] = [can(permissionOf(dues, 'add')), can(REMIND_OF_DUES) && !list.state.bin];
  const chosen = (bills: readonly Bill[]): ChosenBills =>
    bills.length > 0 ? { ids: bills.map(({ id }) => id) } : list.search;

  const pay = (bill: Bill): RowAction | false =>
    offers(bill, 'pay') && {
      label: '收款',
      run: () =>
        declared.ask('pay', [bill], {
          effect: `应收 ${groupYuan(String(bill.payable))} 元，已收 ${groupYuan(String(bill.paid))} 元，未收 ${groupYuan(String(bill.balance))} 元。`,
          initialValues: { amount: bill.balance },
        }),
    };
  const edit = (bill: Bill): RowAction | false =>
    bill.allowed.update && { label: '编辑', run: () => form.edit(bill) };
  const more = (bills: Bill[]): (RowAction | false)[] => {
    const tells = mayRemind && bills.some(({ balance }) => fenOf(balance) > 0);
    return [
      ...declared.of(bills).filter(({ verb }) => verb !== 'pay'),
      tells && { label: '发送通知', run: () => notice.open({ chosen: chosen(bills) }) },
      tells && { label: '打印通知书', run: () => paper.open({ chosen: chosen(bills) }) },
      bills.length === 1 && bills[0] !== undefined && edit(bills[0]),
    ];
  };
  return (
    <>
      <YearSummary list={list} onBill={mayAdd ? (year) => billing.open({ year }) : undefined} />
      <ListFrame
        screen={screen}
        searchHint="会员名称或票据号"
        filters={['branchId', 'tier']}
        columns={['year', 'memberId', 'amount', 'waived', 'paid', 'balance', 'dueOn', 'status']}
        moreColumns={[standingsColumn('上次通知', dues.name)]}
        views={VIEWS}
        buttons={
          mayRemind && (
            <>
              <Button onClick={() => notice.open({ chosen: chosen(selection.records) })}>通知缴费</Button>
              <Button onClick={() => paper.open({ chosen: chosen(selection.records) })}>打印</Button>
            </>
          )
        }
        adding={
          mayAdd && {
            label: '新增账单',
            isMinor: true,
            run: () => form.add(),
            advice: '，或用“开出年度账单”一次开给全部会员',
          }
        }
        mainAction={pay}
        moreActions={more}
        detail={{
          actionsOf: (bill) => [pay(bill), ...more([bill])],
          overview: (bill) => <BillOverview bill={bill} />,
        }}
      >
        {form.element}
        {declared.element}
        {billing.element}
        {notice.element}
        {paper.element}
      </ListFrame>
    </>
  );
}
