import type { OutputOf } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import { FieldText, HistoryDialog, PurposeLine, useRecordDelete, useRecordDialog } from '@qmc/records/web';
import { useQuery, useSession } from '@qmc/shared/host';
import { DataTable, Muted, Panel, RowActions, SearchBox, Toned, useDialog, useParameter } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Button, Flex } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { department, departmentApi, selectDepartmentTree } from '../../contract';

type Row = OutputOf<typeof selectDepartmentTree>[number];
type Node = Row & { key: string; children?: Node[] };

/** The departments that match, with those above and below them. */
function treeOf(rows: readonly Row[], parentId: string | null, keyword: string): Node[] {
  return rows
    .filter((row) => row.department.parentId === parentId)
    .flatMap((row) => {
      const { id, name, labels } = row.department;
      const matches = [name, ...Object.values(labels)].some((text) =>
        text.toLowerCase().includes(keyword.toLowerCase()),
      );
      const children = treeOf(rows, id, matches ? '' : keyword);
      if (children.length > 0) return { ...row, key: id, children };
      return matches ? { ...row, key: id } : [];
    });
}

function approvalOf({ department: { approverId, labels }, acting }: Row, rows: readonly Row[]): ReactNode {
  if (acting?.id === approverId) return acting.name;
  const cause = approverId ? `${String(labels.approverId)}已停用或没有权限` : '未设置';
  if (acting) return <Muted>{`${cause}，由上级部门的${acting.name}审批`}</Muted>;
  if (rows.some((row) => row.acting)) return <Toned tone="warning">{`${cause}，不能提交报销单`}</Toned>;
  return <Muted>{`${cause}，直接交财务审批`}</Muted>;
}

export default function DepartmentList(): ReactNode {
  const mayAdd = useSession().can(permissionOf(department, 'add'));
  const query = useQuery(selectDepartmentTree, {}, { quiet: true });
  const { data } = query;
  const [keyword = '', setKeyword] = useParameter('keyword');
  const [folded, setFolded] = useState<readonly string[]>([]);
  const history = useDialog(HistoryDialog);
  const dialog = useRecordDialog(
    departmentApi,
    [{ fields: ['name', 'companyId', 'parentId', 'approverId'] }],
    () => setFolded([]),
  );
  const { remove } = useRecordDelete(departmentApi);
  const rows = data ?? [];
  const nothing = keyword
    ? '没有符合条件的部门，请换个关键词'
    : '还没有部门。先在“公司管理”添加公司，再在这里新增部门';

  const columns: Column<Node>[] = [
    { title: '部门名称', part: 'title', cell: (row) => row.department.name },
    {
      title: '公司',
      cell: (row) => <FieldText type={department} record={row.department} name="companyId" />,
    },
    { title: '审批人', cell: (row) => approvalOf(row, rows) },
    {
      title: '操作',
      width: 200,
      cell: ({ department: each }) => (
        <RowActions
          of={each.name}
          actions={[
            mayAdd && {
              label: '新增下级',
              run: () => dialog.add({ parentId: each.id, companyId: each.companyId }),
            },
            each.allowed.update && { label: '编辑', run: () => dialog.edit(each) },
            { label: '历史', run: () => history.open({ api: departmentApi, record: each }) },
            each.allowed.delete && { label: '删除', danger: true, run: () => remove(each) },
          ]}
        />
      ),
    },
  ];

  return (
    <Panel>
      {dialog.element}
      {history.element}
      <Flex gap={8} wrap justify="space-between" style={{ marginBottom: 12 }}>
        <SearchBox keyword={keyword} hint="部门、公司或审批人" onSearch={setKeyword} />
        {mayAdd && (
          <Button type="primary" onClick={() => dialog.add({ companyId: rows[0]?.department.companyId })}>
            新增部门
          </Button>
        )}
      </Flex>
      <PurposeLine api={departmentApi} within="companyId" />
      <DataTable
        cards
        query={query}
        what="部门"
        empty={nothing}
        rowKey="key"
        columns={columns}
        rows={treeOf(rows, null, keyword)}
        expandable={{
          expandedRowKeys: rows
            .map((row) => row.department.id)
            .filter((id) => keyword !== '' || !folded.includes(id)),
          onExpand: (opened, { key }) =>
            setFolded(opened ? folded.filter((id) => id !== key) : [...folded, key]),
        }}
      />
    </Panel>
  );
}
