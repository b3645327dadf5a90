import type { RowAction } from '@qmc/ui';
import { Button, Flex, theme } from 'antd';
import type { ReactNode } from 'react';

interface Props {
  count: number;
  /** Those of them that keep some actions from being offered. */
  restricted?: number;
  actions: readonly RowAction[];
  onClear: () => void;
}

/** Floats above the pager while rows are ticked: always in view, and the table does not move under the pointer. */
export function BatchBar({ count, restricted = 0, actions, onClear }: Props): ReactNode {
  const { token } = theme.useToken();
  const style = {
    position: 'sticky',
    zIndex: 6,
    bottom: 48,
    width: 'fit-content',
    margin: '12px auto 0',
    padding: '8px 8px 8px 16px',
    borderRadius: token.borderRadiusLG,
    background: token.colorBgElevated,
    boxShadow: token.boxShadowSecondary,
    outline: `1px solid ${token.colorBorder}`,
  } as const;
  return (
    <Flex gap={8} wrap align="center" role="group" aria-label="批量操作" style={style}>
      <span role="status">
        已选 {count} 条{restricted > 0 && `，其中 ${restricted} 条您不能修改或删除`}
      </span>
      {actions.map(({ label, run, danger }) => (
        <Button key={label} danger={danger} onClick={run}>
          {label}
        </Button>
      ))}
      <Button type="link" onClick={onClear}>
        取消选择
      </Button>
    </Flex>
  );
}
