import { theme } from 'antd';
import type { CSSProperties, ReactNode } from 'react';

/** The surface that a screen's content stands on. It weighs far less than antd's Card. */
export function Panel({ children, style }: { children: ReactNode; style?: CSSProperties }): ReactNode {
  const { token } = theme.useToken();
  const surface = {
    background: token.colorBgContainer,
    borderRadius: token.borderRadius,
    padding: token.padding,
  };
  return <div style={{ ...surface, minWidth: 0, ...style }}>{children}</div>;
}
