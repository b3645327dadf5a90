import { menuIcon, Muted } from '@qmc/ui';
import { Flex, Tag, Tree } from 'antd';
import type { TreeDataNode } from 'antd';
import { useState } from 'react';
import type { CSSProperties, ReactNode } from 'react';
import { MENU_KINDS } from '../../contract';
import type { MenuData, MenuEntry } from '../../contract';
import { childrenOf, placementOf } from './placement';
import type { Placement } from './placement';

interface Props {
  data: MenuData;
  /** The screens of the shell and the live releases, once they are known. */
  offered: readonly string[] | undefined;
  /** Absent for a reader. */
  actionsOf?: (entry: MenuEntry) => ReactNode;
  onMove: (placement: Placement) => void;
}

function cell(width: number): CSSProperties {
  return {
    flex: `0 1 ${width}px`,
    width: 0,
    minWidth: 0,
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
  };
}

export function MenuTree({ data: { entries, groups }, offered, actionsOf, onMove }: Props): ReactNode {
  const [folded, setFolded] = useState<readonly unknown[]>([]);
  const labels = new Map(
    groups.flatMap(({ permissions }) => permissions.map(({ code, label }) => [code, label])),
  );

  function rowOf(entry: MenuEntry): ReactNode {
    const { kind, name, icon, path, component, permission, hidden, noCache, affix } = entry;
    const isPage = kind === 'page';
    const needs = permission
      ? `需要“${labels.get(permission) ?? permission}”`
      : (isPage || kind === 'link') && '所有人可见';
    return (
      <Flex gap="0 12px" wrap align="center" style={{ minHeight: 28 }}>
        <Flex
          gap={8}
          align="center"
          style={{ flex: '1 1 140px', flexWrap: 'wrap', fontWeight: kind === 'top' ? 600 : undefined }}
        >
          {kind !== 'top' && menuIcon(icon ?? undefined)}
          {name}
          {hidden && <Tag>隐藏</Tag>}
          {isPage && !noCache && <Tag>保留状态</Tag>}
          {isPage && affix && <Tag>固定页签</Tag>}
          {isPage && offered?.includes(String(component)) === false && (
            <Tag color="error">当前版本没有这个界面</Tag>
          )}
        </Flex>
        <span style={cell(64)}>
          <Muted>{MENU_KINDS[kind]}</Muted>
        </span>
        <span style={cell(200)} title={path}>
          {kind !== 'top' && path}
        </span>
        <span style={cell(170)}>
          <Muted>{needs}</Muted>
        </span>
        {actionsOf && (
          // The tree would take Enter and the arrows for itself.
          <Flex justify="end" style={{ flex: '0 1 140px' }} onKeyDown={(event) => event.stopPropagation()}>
            {actionsOf(entry)}
          </Flex>
        )}
      </Flex>
    );
  }
  const nodesOf = (parentId: string | null): TreeDataNode[] =>
    childrenOf(entries, parentId).map((entry) => ({
      key: entry.id,
      title: rowOf(entry),
      children: nodesOf(entry.id),
    }));

  return (
    <Tree
      blockNode
      aria-label="菜单"
      // Unselectable rows would be drawn as disabled.
      selectedKeys={[]}

      treeData={nodesOf(null)}
      draggable={actionsOf !== undefined}
      expandedKeys={entries.map(({ id }) => id).filter((id) => !folded.includes(id))}
      onExpand={(_keys, { node: { key }, expanded }) =>
        setFolded(expanded ? folded.filter((id) => id !== key) : [...folded, key])
      }
      allowDrop={({ dragNode, dropNode, dropPosition }) =>
        Boolean(placementOf(entries, String(dragNode.key), String(dropNode.key), dropPosition))
      }
      onDrop={({ dragNode, node, dropPosition }) => {
        // The tree adds the target's own index to the side.
        const side = dropPosition - Number(node.pos.split('-').at(-1));
        const placement = placementOf(entries, String(dragNode.key), String(node.key), side);
        if (placement) onMove(placement);
      }}
    />
  );
}
