import { LoadingOutlined } from '@ant-design/icons';
import { useConsoleState } from '@qmc/shared/store';
import { App, ConfigProvider } from 'antd';
import type { ThemeConfig } from 'antd';
import zhCN from 'antd/es/locale/zh_CN';
import 'dayjs/locale/zh-cn';
import type { ReactNode } from 'react';

const THEME: ThemeConfig = {
  hashed: false,
  token: {
    colorPrimary: '#008cff',
    // Darker than antd's, so that text in them reaches a contrast of 4.5 on white.
    colorLink: '#0068c9',
    colorError: '#d9252b',
    colorTextDescription: 'rgba(0, 0, 0, 0.58)',
    colorBgLayout: '#f3f5f8',
    fontFamily: 'inherit',
    controlHeightSM: 28,
  },
  components: {
    Button: { paddingInlineSM: 12 },
    Form: { verticalLabelPadding: '0 0 2px', itemMarginBottom: 22, verticalLabelHeight: 22 },
    Select: { colorTextPlaceholder: '#737373' },
    Menu: { collapsedWidth: 54 },
    Table: { cellPaddingBlockSM: 7 },
  },
};

// antd's own spinner is read out as "loading", and can linger in a button's name after a quick call.
const BUTTON = { autoInsertSpace: false, loadingIcon: <LoadingOutlined aria-hidden /> };

/** Remotes use the shell's antd, so this reaches their dialogs and pickers too. */
export function Theme({ children }: { children: ReactNode }): ReactNode {
  const size = useConsoleState((state) => state.app.size);
  return (
    <ConfigProvider locale={zhCN} theme={THEME} componentSize={size} button={BUTTON}>
      <App>{children}</App>
    </ConfigProvider>
  );
}
