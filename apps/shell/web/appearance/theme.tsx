import { StyleProvider } from '@ant-design/cssinjs';
import { LoadingOutlined } from '@ant-design/icons';
import { useConsoleState } from '@qmc/shared/store';
import { App, ConfigProvider, theme as antdTheme } from 'antd';
import type { ThemeConfig } from 'antd';
import zhCN from 'antd/es/locale/zh_CN';
import 'dayjs/locale/zh-cn';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { contrast, standingOut } from './colours';
import { lastingStyleCache } from './style-cache';

// antd's own greys and reds fall short of a contrast of 4.5. `tinted` is the hardest surface to read on.
const LIGHT = {
  tinted: '#e6e6e6',
  error: '#d9252b',
  quiet: 'rgba(0, 0, 0, 0.58)',
  placeholder: '#737373',
  layout: '#f3f5f8',
};
const DARK = {
  tinted: '#404040',
  error: '#ff8a85',
  quiet: 'rgba(255, 255, 255, 0.6)',
  placeholder: '#949494',
  layout: '#000000',
};

function themeOf(colour: string, dark: boolean): ThemeConfig {
  const { tinted, error, quiet, placeholder, layout } = dark ? DARK : LIGHT;
  const link = standingOut(colour, tinted);
  // White on the yellow preset could hardly be read.
  const onColour = contrast(colour, '#ffffff') < 2.5 ? '#000000' : '#ffffff';
  return {
    hashed: false,
    algorithm: dark ? antdTheme.darkAlgorithm : undefined,
    token: {
      // Black, one of the presets, would vanish in the dark.
      colorPrimary: dark ? standingOut(colour, '#141414', 2.5) : colour,
      colorPrimaryBg: `${link}1a`,
      colorPrimaryBgHover: `${link}26`,
      colorLink: link,
      colorError: error,
      // antd's own hover colours are paler, and could hardly be read.
      colorLinkHover: standingOut(colour, tinted, 7),
      colorErrorHover: standingOut(error, tinted, 6),
      colorTextDescription: quiet,
      colorTextPlaceholder: placeholder,
      colorBgLayout: layout,
      motion: !matchMedia('(prefers-reduced-motion: reduce)').matches,
      fontFamily: 'inherit',
      controlHeightSM: 28,
    },
    components: {
      Button: {
        paddingInlineSM: 12,
        defaultHoverColor: link,
        primaryColor: onColour,
        dangerColor: dark ? '#000000' : '#ffffff',
      },
      Form: { verticalLabelPadding: '0 0 2px', itemMarginBottom: 22, labelHeight: 22 },
      Menu: { collapsedWidth: 54, darkItemSelectedColor: onColour },
      Pagination: { itemActiveColor: link },
      Radio: { colorPrimary: link },
      Table: { cellPaddingBlockSM: 7 },
      Tabs: { itemSelectedColor: link, itemHoverColor: link },
    },
  };
}

// antd's own spinner is read out as "loading", and can linger in a button's name after a quick call.
const BUTTON = { autoInsertSpace: false, loadingIcon: <LoadingOutlined aria-hidden /> };
const STYLES = lastingStyleCache();
const TOOLTIP = { styles: { root: { maxWidth: '30%' } } };

/** Remotes use the shell's antd, so this reaches their dialogs and pickers too. */
export function Theme({ children }: { children: ReactNode }): ReactNode {
  const size = useConsoleState((state) => state.app.size);
  const colour = useConsoleState((state) => state.settings.theme);
  const dark = useConsoleState((state) => state.settings.darkMode);
  const theme = useMemo(() => themeOf(colour, dark), [colour, dark]);
  return (
    <StyleProvider cache={STYLES}>
      <ConfigProvider locale={zhCN} theme={theme} componentSize={size} button={BUTTON} tooltip={TOOLTIP}>
        <App>{children}</App>
      </ConfigProvider>
    </StyleProvider>
  );
}
