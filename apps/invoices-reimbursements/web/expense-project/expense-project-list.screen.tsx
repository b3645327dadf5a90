import { permissionOf, writeListAddress } from '@qmc/records/contract';
import { RecordListPage } from '@qmc/records/web';
import { useSession, useTab } from '@qmc/shared/host';
import type { ReactNode } from 'react';
import { expenseProjectApi, PAGES, reimbursement } from '../../contract';

export default function ExpenseProjectList(): ReactNode {
  const { open } = useTab();
  const maySeeForms = useSession().can(permissionOf(reimbursement, 'view'));
  return (
    <RecordListPage
      api={expenseProjectApi}
      searchHint="名称、编码或拼音"
      filters={['status']}
      columns={['name', 'code', 'status', 'remark']}
      form={[{ fields: ['name', 'code', 'remark'] }]}
      actions={(projects) => [
        maySeeForms && {
          label: '查看报销单',
          run: () =>
            open(PAGES.forms + writeListAddress({ filters: { projectId: projects.map(({ id }) => id) } })),
        },
      ]}
    />
  );
}
