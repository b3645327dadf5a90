import { LinkButton } from '@qmc/ui';
import { Flex, theme } from 'antd';
import type { ReactNode } from 'react';

/** One line of something that was added to a form. */
export function Removable({ children, onRemove }: { children: string; onRemove: () => void }): ReactNode {
  const { token } = theme.useToken();
  const line = {
    background: token.colorFillQuaternary,
    borderRadius: token.borderRadius,
    padding: '2px 8px',
  };
  return (
    <Flex gap={12} justify="space-between" align="center" style={line}>
      <span style={{ overflowWrap: 'anywhere' }}>{children}</span>
      <LinkButton aria-label={`移除 ${children}`} onClick={onRemove}>
        移除
      </LinkButton>
    </Flex>
  );
}
