import { settingsSlice, useConsoleDispatch, useConsoleState } from '@qmc/shared/store';
import type { ReactNode } from 'react';
import { THEME_PRESETS } from './colours';
import './theme-colours.css';

const NAMES = ['蓝色', '黑色', '橙色', '黄色', '品红', '墨绿', '湖蓝', '红色'];

export function ThemeColours(): ReactNode {
  const dispatch = useConsoleDispatch();
  const current = useConsoleState((state) => state.settings.theme);
  const choose = (theme: string): void => void dispatch(settingsSlice.actions.changed({ theme }));
  return (
    <div className="theme-colours" role="group" aria-label="主题颜色">
      {THEME_PRESETS.map((colour, index) => (
        <button
          key={colour}
          type="button"
          title={NAMES[index]}
          aria-pressed={colour.toLowerCase() === current.toLowerCase()}
          style={{ background: colour }}
          onClick={() => choose(colour)}
        />
      ))}
      <label>
        <input type="color" value={current} onChange={(event) => choose(event.target.value)} />
        自定义
      </label>
      <button
        type="button"
        className="theme-default"
        onClick={() => choose(settingsSlice.getInitialState().theme)}
      >
        恢复默认
      </button>
    </div>
  );
}
