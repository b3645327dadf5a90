import { ListFrame, useActions, useListScreen } from '@qmc/records/web';
import type { RowAction } from '@qmc/ui';
import type { ReactNode } from 'react';
import { duesPaymentApi } from '../../contract';
import type { DuesPayment } from '../../contract';

const GROUPS = [
  {
    fields: ['memberId', 'year', 'kind', 'amount', 'paidOn', 'receiptNumber', 'payer', 'reversal', 'remark'],
  },
];

export default function DuesPaymentList(): ReactNode {
  const screen = useListScreen(duesPaymentApi);
  const actions = useActions(duesPaymentApi, screen.clear);
  const receipt = (entry: DuesPayment): RowAction | undefined =>
    entry.receiptNumber ? undefined : actions.of([entry]).find(({ verb }) => verb === 'receipt');
  return (
    <ListFrame
      screen={screen}
      searchHint="会员名称、付款人或票据号"
      filters={['kind', 'status']}
      columns={['paidOn', 'memberId', 'year', 'kind', 'amount', 'receiptNumber', 'status']}
      adding={false}
      mainAction={receipt}
      moreActions={actions.of}
      detail={{ groups: GROUPS, actionsOf: (entry) => actions.of([entry]) }}
    >
      {actions.element}
    </ListFrame>
  );
}
