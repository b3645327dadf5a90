import { today } from '@qmc/contract';
import { writeListAddress } from '@qmc/records/contract';
import { RecordListPage } from '@qmc/records/web';
import { onDemand, useDialog } from '@qmc/ui';
import type { ReactNode } from 'react';
import { ADMITTED, defaulters, memberApi, unbilledIn } from '../../contract';
import type { Member } from '../../contract';

const Tabs = onDemand(() => import('./member-tabs'), 'MemberTabs');
const CertificatePaper = onDemand(() => import('./certificate-paper'), 'CertificatePaper');

const isPrintable = ({ status, allowed }: Member): boolean =>
  allowed.update && ADMITTED.some((state) => state === status);

export default function MemberList(): ReactNode {
  const paper = useDialog(CertificatePaper);
  const views = {
    待批准: { status: 'applying' },
    欠费: { status: 'arrears' },
    连续欠费待决定: defaulters(),
    今年未开单: unbilledIn(today().slice(0, 4)),
  };
  return (
    <>
      <RecordListPage
        api={memberApi}
        searchHint="名称、拼音、会员编号或联系人"
        filters={['branchId', 'tier', 'status']}
        columns={['name', 'number', 'tier', 'branchId', 'joinedOn', 'balance', 'status']}
        views={Object.entries(views).map(([name, filters]) => ({
          name,
          search: writeListAddress({ filters }),
        }))}
        form={(record) => [
          {
            title: '会籍',
            fields: [
              'name',
              'formerNames',
              'kind',
              'number',
              'branchId',
              'tier',
              'joinedOn',
              ...(record ? (['leftOn'] as const) : []),
              'enterpriseId',
            ],
          },
          {
            title: '联系方式',
            fields: ['contact', 'mobile', 'otherMobiles', 'landline', 'email', 'region', 'address', 'remark'],
          },
        ]}
        related={Tabs}
        actions={(members) => [
          members.every(isPrintable) && {
            label: '打印会员证书',
            run: () => paper.open({ ids: members.map(({ id }) => id) }),
          },
        ]}
      />
      {paper.element}
    </>
  );
}
