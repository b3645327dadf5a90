import { ConfigProvider, theme } from 'antd';
import type { ReactNode } from 'react';

/** For controls that are disabled only because this user is here to read them. */
export function Legible({ children, when }: { children: ReactNode; when: boolean }): ReactNode {
  const { colorText, colorTextDisabled } = theme.useToken().token;
  return (
    <ConfigProvider theme={{ token: { colorTextDisabled: when ? colorText : colorTextDisabled } }}>
      {children}
    </ConfigProvider>
  );
}
