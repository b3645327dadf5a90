import { RecordListPage, standingsColumn } from '@qmc/records/web';
import { useSession } from '@qmc/shared/host';
import { onDemand, useDialog } from '@qmc/ui';
import type { ReactNode } from 'react';
import { enterpriseApi } from '../../contract';

const MergeDialog = onDemand(() => import('./merge-dialog'), 'MergeDialog');

// Their contracts would weigh on the list.
const Tabs = onDemand(() => import('./enterprise-tabs'), 'EnterpriseTabs');

const STANDINGS = { certificate: '现行证书', assessment: '在办项目' };

export default function EnterpriseList(): ReactNode {
  const { can } = useSession();
  const merging = useDialog(MergeDialog);
  return (
    <>
      <RecordListPage
        api={enterpriseApi}
        searchHint="名称、拼音、信用代码、联系人或地址"
        filters={['region', 'industry', 'size']}
        columns={['name', 'creditCode', 'region', 'contact']}
        moreColumns={Object.entries(STANDINGS).flatMap(([resource, title]) =>
          can(`${resource}:view`) ? standingsColumn(title, resource) : [],
        )}
        form={[
          {
            title: '工商登记',
            fields: [
              'name',
              'formerNames',
              'creditCode',
              'registrationNumber',
              'legalRepresentative',
              'foundedOn',
            ],
          },
          { title: '分类', fields: ['industry', 'ownership', 'size', 'region'] },
          {
            title: '联系方式',
            fields: ['contact', 'mobile', 'otherMobiles', 'landline', 'email', 'address', 'remark'],
          },
        ]}
        related={Tabs}
        actions={([first, second, third], done) => [
          first !== undefined &&
            second !== undefined &&
            !third &&
            [first, second].every(({ allowed }) => allowed.delete) && {
              label: '合并',
              run: () => merging.open({ pair: [first, second], done }),
            },
        ]}
      />
      {merging.element}
    </>
  );
}
