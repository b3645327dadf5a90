import { fenOf, MAX_PAGE_SIZE } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import { RecordListPage } from '@qmc/records/web';
import { useQuery, useSession } from '@qmc/shared/host';
import { Callout, LinkButton, onDemand, useDialog } from '@qmc/ui';
import type { ReactNode } from 'react';
import { duesRate, duesRateApi, selectDuesPolicy } from '../../contract';

const PolicyDialog = onDemand(() => import('./policy-dialog'), 'PolicyDialog');

// 民发〔2014〕166号 and the rules that followed it.
const USUAL_TIERS = 4;

export default function DuesRateList(): ReactNode {
  const mayEdit = useSession().can(permissionOf(duesRate, 'update'));
  const { data: policy } = useQuery(selectDuesPolicy, {});
  const { data: rates } = useQuery(duesRateApi.selectList, {
    size: MAX_PAGE_SIZE,
    sort: [{ field: 'year', order: 'asc' }],
  });
  const dialog = useDialog(PolicyDialog);
  const latest = new Map(rates?.content.map(({ tier, amount }) => [tier, fenOf(amount)]));
  const amounts = new Set([...latest.values()].filter(Boolean)).size;
  return (
    <>
      <Callout type="warning">
        {amounts > USUAL_TIERS &&
          `现有 ${amounts} 档会费。按民政部门的规定，会费一般不超过 ${USUAL_TIERS} 档，请核对。`}
      </Callout>
      {policy && (
        <Callout
          type="info"
          action={mayEdit && <LinkButton onClick={() => dialog.open({ policy })}>修改缴费规则</LinkButton>}
        >
          每年 {policy.dueMonth} 月底前缴纳，开单后至少留 {policy.graceDays} 天；下半年入会的当年
          {policy.lateJoiners === 'half' ? '减半' : '不减半'}；连续欠费 {policy.unpaidYears}{' '}
          年后待决定。通知和证书的落款是“{policy.issuer}”{!policy.account && '，收款账户还没有填写'}。
        </Callout>
      )}
      <RecordListPage
        api={duesRateApi}
        searchHint="依据"
        filters={['tier']}
        columns={['year', 'tier', 'amount', 'remark']}
        form={[{ fields: ['tier', 'year', 'amount', 'remark'] }]}
      />
      {dialog.element}
    </>
  );
}
