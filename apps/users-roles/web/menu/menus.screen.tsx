import { useQuery, useSession } from '@qmc/shared/host';
import { loadConsole } from '@qmc/shell/contract';
import {
  askToDelete,
  DraftOffers,
  LoadFailed,
  Muted,
  onDemand,
  Panel,
  RowActions,
  useWrite,
  Waiting,
} from '@qmc/ui';
import { Button, Flex } from 'antd';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import {
  CHANGE_MENU,
  deleteMenuEntry,
  MENU_KINDS,
  moveMenuEntry,
  restoreMenuDefaults,
  selectMenu,
} from '../../contract';
import type { MenuEntry } from '../../contract';
import type { MenuSubject } from './menu-form';
import { MenuTree } from './menu-tree';
import { childrenOf, holdsEntries } from './placement';
import type { Placement } from './placement';

const MenuForm = onDemand(() => import('./menu-form'), 'MenuForm');

export default function Menus(): ReactNode {
  const { write } = useWrite();
  const editable = useSession().can(CHANGE_MENU);
  const { data, error, refetch } = useQuery(selectMenu, {});
  const releases = useQuery(loadConsole, {}).data?.releases;
  const offered = releases && [
    ...releases.flatMap(({ remote, screens }) => screens.map((screen) => `${remote}/${screen}`)),
    // The shell's own screens are in no release.
    ...(data?.screens ?? []).map(({ component }) => component).filter((name) => name.startsWith('shell/')),
  ];
  const [subject, setSubject] = useState<MenuSubject>();

  // A row that is added or moved may be out of sight, and one that is moved loses the focus.
  const follow = useRef<string>(undefined);
  useEffect(() => {
    const last = document
      .getElementById(`menu-actions-${String(follow.current)}`)
      ?.querySelector<HTMLElement>('button:last-child');
    if (!last) return;
    follow.current = undefined;
    last.focus();
  }, [data]);
  const move = (placement: Placement): void => {
    follow.current = placement.id;
    write(moveMenuEntry, placement);
  };
  const remove = ({ id, kind, name }: MenuEntry): void => {
    const content = '只是从菜单中去掉，不影响数据和权限。系统自带的菜单可以用“找回默认菜单”找回。';
    const ask = askToDelete(`${MENU_KINDS[kind]}“${name}”`, content);
    write(deleteMenuEntry, { id }, { ask, done: `已删除“${name}”` });
  };
  const restored = ({ count }: { count: number }): string =>
    count > 0 ? `已找回 ${count} 个默认菜单` : '默认菜单都还在';

  function actionsOf(entry: MenuEntry): ReactNode {
    const { id, parentId } = entry;
    const siblings = childrenOf(data?.entries ?? [], parentId);
    const index = siblings.indexOf(entry);
    return (
      <div id={`menu-actions-${id}`}>
        <RowActions
          of={entry.name}
          actions={[
            holdsEntries(entry) && {
              label: '新增下级',
              run: () => setSubject({ kind: entry.kind === 'top' ? 'group' : 'page', parentId: id }),
            },
            { label: '编辑', run: () => setSubject(entry) },
          ]}
          more={[
            ...(index > 0 ? [{ label: '上移', run: () => move({ id, parentId, index: index - 1 }) }] : []),
            ...(index < siblings.length - 1
              ? [{ label: '下移', run: () => move({ id, parentId, index: index + 1 }) }]
              : []),
            { label: '删除', danger: true, run: () => remove(entry) },
          ]}
        />
      </div>
    );
  }

  return (
    <Panel>
      <DraftOffers<MenuSubject>
        form={selectMenu.resource}
        onResume={({ value }, drop) => {
          setSubject(value);
          drop();
        }}
      />
      {subject && data && (
        <MenuForm
          subject={subject}
          data={data}
          offered={offered ?? []}
          onAdded={(id) => (follow.current = id)}
          onClose={() => setSubject(undefined)}
        />
      )}
      {editable && (
        <Flex gap={8} wrap align="center" style={{ marginBottom: 12 }}>
          <span style={{ marginInlineEnd: 'auto' }}>
            <Muted>
              拖动一行可以调整顺序或换到别的分组。改动立即对所有人生效；每人只看到自己有权限的页面。
            </Muted>
          </span>
          <Button onClick={() => write(restoreMenuDefaults, {}, { done: restored })}>找回默认菜单</Button>
          <Button type="primary" onClick={() => setSubject({ kind: 'top', parentId: null })}>
            新增顶部菜单
          </Button>
        </Flex>
      )}
      {error && <LoadFailed what="菜单" cause={error.msg} onRetry={refetch} />}
      {!data && !error && <Waiting />}
      {data && (
        <MenuTree data={data} offered={offered} actionsOf={editable ? actionsOf : undefined} onMove={move} />
      )}
    </Panel>
  );
}
