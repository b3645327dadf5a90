import { appSlice, settingsSlice, SIZES, useConsoleDispatch, useConsoleState } from '@qmc/shared/store';
import type { SettingsState } from '@qmc/shared/store';
import { useFocusReturn } from '@qmc/ui';
import { Drawer, Flex, Segmented, Switch } from 'antd';
import type { ReactNode } from 'react';
import { ThemeColours } from './theme-colours';

const SWITCHES = [
  ['darkMode', '深色模式'],
  ['tagsView', '显示页签'],
  ['fixedHeader', '固定头部'],
  ['sidebarLogo', '显示 Logo'],
  ['uniqueOpened', '菜单只展开一组'],
  ['showFooter', '显示页脚'],
] as const;

const SIZE_NAMES = { small: '小', medium: '中', large: '大' };

export function SettingsPanel({ onClose }: { onClose: () => void }): ReactNode {
  useFocusReturn();
  const dispatch = useConsoleDispatch();
  const settings = useConsoleState((state) => state.settings);
  const size = useConsoleState((state) => state.app.size);
  const change = (changes: Partial<SettingsState>): void =>
    void dispatch(settingsSlice.actions.changed(changes));
  return (
    <Drawer
      title="系统布局设置"
      size={260}
      open
      onClose={onClose}
      // Clear, so that each change can be judged on the page behind.
      styles={{ body: { padding: 20 }, mask: { background: 'none' } }}
    >
      <Flex vertical gap={18}>
        <Flex vertical gap={8}>
          主题颜色
          <ThemeColours />
        </Flex>
        {SWITCHES.map(([key, label]) => (
          <Flex key={key} component="label" justify="space-between" align="center">
            {label}
            <Switch checked={settings[key]} onChange={(on) => change({ [key]: on })} />
          </Flex>
        ))}
        <Flex justify="space-between" align="center">
          组件大小
          <Segmented
            aria-label="组件大小"
            size="small"
            options={SIZES.map((value) => ({ value, label: SIZE_NAMES[value] }))}
            value={size}
            onChange={(value) => dispatch(appSlice.actions.sizeChosen(value))}
          />
        </Flex>
      </Flex>
    </Drawer>
  );
}
