import { ROOT_UNIT_ID } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import { FieldText, HistoryDialog, PurposeLine, useRecordDelete, useRecordDialog } from '@qmc/records/web';
import { useQuery, useSession } from '@qmc/shared/host';
import { DataTable, Panel, RowActions, SearchBox, useDialog, useParameter } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Button, Flex } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { account, selectUnitTree, unit, unitApi } from '../../contract';
import { UsersLink } from '../account/users-link';
import { ExportButton } from '../export-button';

type Unit = RecordOf<typeof unit>;
/** `users` counts those of the units below too, as the list that it leads to does. */
type Node = Unit & { users: number; children?: Node[] };

function treeOf(units: readonly Unit[], users: Record<string, number>, parentId: string | null): Node[] {
  return units
    .filter((each) => each.parentId === parentId)
    .map((each) => {
      const children = treeOf(units, users, each.id);
      const count = children.reduce((total, child) => total + child.users, users[each.id] ?? 0);
      return { ...each, users: count, children: children.length > 0 ? children : undefined };
    });
}

/** The units that match, with those above and below them. */
function found(nodes: readonly Node[], keyword: string): Node[] {
  return nodes.flatMap((node) => {
    if ([node.name, node.code, node.head].some((text) => text?.toLowerCase().includes(keyword))) return node;
    const children = found(node.children ?? [], keyword);
    return children.length > 0 ? { ...node, children } : [];
  });
}

function fieldColumn(name: keyof typeof unit.fields, width?: number): Column<Node> {
  return {
    title: unit.fields[name].label,
    width,
    isBlank: (node) => node[name] === null,
    cell: (node) => <FieldText type={unit} record={node} name={name} />,
  };
}

export default function Units(): ReactNode {
  const { can } = useSession();
  const query = useQuery(selectUnitTree, {});
  const { data } = query;
  const [keyword = '', setKeyword] = useParameter('keyword');
  const [folded, setFolded] = useState<readonly string[]>([]);
  const history = useDialog(HistoryDialog);
  const dialog = useRecordDialog(
    unitApi,
    [{ fields: ['name', 'parentId', 'code', 'position', 'head', 'landline'] }],
    () => setFolded([]),
  );
  const { remove } = useRecordDelete(unitApi);
  const mayAdd = can(permissionOf(unit, 'add'));
  const units = data?.units ?? [];

  const columns: Column<Node>[] = [
    { ...fieldColumn('name'), part: 'title' },
    fieldColumn('code', 130),
    fieldColumn('head', 110),
    fieldColumn('landline', 140),
    {
      title: '用户（含下级）',
      width: 130,
      hidden: !can(permissionOf(account, 'view')),
      cell: ({ id, users }) => <UsersLink count={users} filters={{ unitId: id }} />,
    },
    {
      title: '操作',
      width: 200,
      cell: (node) => (
        <RowActions
          of={node.name}
          actions={[
            mayAdd &&
              (node.allowed.update || !can(permissionOf(unit, 'update'))) && {
                label: '新增下级',
                run: () => dialog.add({ parentId: node.id }),
              },
            node.allowed.update && {
              label: '编辑',
              run: () => dialog.edit(units.find(({ id }) => id === node.id) ?? node),
            },
            { label: '历史', run: () => history.open({ api: unitApi, record: node }) },
            node.allowed.delete && { label: '删除', danger: true, run: () => remove(node) },
          ]}
        />
      ),
    },
  ];

  return (
    <Panel>
      {dialog.element}
      {history.element}
      <Flex gap={8} wrap style={{ marginBottom: 12 }}>
        <SearchBox
          keyword={keyword}
          hint="名称、编码或负责人"
          onSearch={setKeyword}
          style={{ flex: '0 1 300px', marginInlineEnd: 'auto' }}
        />
        <ExportButton api={unitApi} />
        {mayAdd && (
          <Button type="primary" onClick={() => dialog.add({ parentId: ROOT_UNIT_ID })}>
            新增单位
          </Button>
        )}
      </Flex>
      <PurposeLine api={unitApi} rootId={ROOT_UNIT_ID} />
      <DataTable
        cards
        query={query}
        what="单位"
        empty="没有符合条件的单位，请换个关键词"
        columns={columns}
        rows={found(treeOf(units, data?.users ?? {}, null), keyword.toLowerCase())}
        expandable={{
          indentSize: 24,
          expandedRowKeys: units.map(({ id }) => id).filter((id) => keyword !== '' || !folded.includes(id)),
          onExpand: (opened, { id }) =>
            setFolded(opened ? folded.filter((each) => each !== id) : [...folded, id]),
        }}
      />
    </Panel>
  );
}
