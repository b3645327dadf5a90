import type { OutputOf } from '@qmc/contract';
import { writeListAddress } from '@qmc/records/contract';
import { useTab } from '@qmc/shared/host';
import { DataTable, Dialog, Muted, RowActions, usePage, useWrite } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import type { ReactNode } from 'react';
import { openOffice, selectOffices } from '../../contract';

export function OfficesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { open } = useTab();
  const { write } = useWrite();
  const query = usePage(selectOffices, { size: 10 });
  const columns: Column<OutputOf<typeof selectOffices>['content'][number]>[] = [
    { title: '评价机构', dataIndex: 'name' },
    {
      title: '账号',
      width: 130,
      cell: ({ accounts }) => (accounts === null ? <Muted>还没有单位</Muted> : `${accounts} 个`),
    },
    {
      title: '操作',
      width: 90,
      cell({ id, name, accounts }) {
        const ask = {
          title: `为“${name}”设立单位？`,
          content: '它的评估项目，包括已有的，都将归这个单位。',
          okText: '设立',
        };
        const action =
          accounts === null
            ? {
                label: '设立单位',
                run: () => write(openOffice, { agencyId: id }, { ask, done: `已为“${name}”设立单位` }),
              }
            : {
                label: '管理账号',
                run: () => open(`/platform/user${writeListAddress({ filters: { unitId: id } })}`),
              };
        return <RowActions of={name} actions={[action]} />;
      },
    },
  ];
  return (
    <Dialog title="评价机构的账号" width={640} onCancel={onClose}>
      <p style={{ marginTop: 0 }}>
        先为机构设立单位，再在这个单位中新增用户，角色选“评价机构人员”。这些账号只能看到和办理本机构的项目。
      </p>
      <DataTable query={query} what="评价机构" columns={columns} />
    </Dialog>
  );
}
