import { Button } from 'antd';
import type { ButtonProps } from 'antd';
import type { ReactNode } from 'react';

const LINE = {
  height: 'auto',
  padding: '5px 8px',
  justifyContent: 'space-between',
  textAlign: 'start',
  whiteSpace: 'normal',
  overflowWrap: 'anywhere',
} as const;

/** One line of a list from which one is chosen. Its last child stands at the far end. */
export function ChoiceButton({ chosen, ...button }: ButtonProps & { chosen: boolean }): ReactNode {
  const background = chosen ? 'var(--ant-control-item-bg-active)' : undefined;
  return <Button block type="text" aria-pressed={chosen} style={{ ...LINE, background }} {...button} />;
}
