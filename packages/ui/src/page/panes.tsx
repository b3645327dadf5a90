import { theme } from 'antd';
import type { CSSProperties, ReactNode } from 'react';
import { LinkButton } from './link-button';

/** A screen that fills the window below the header and the tabs, so that its buttons never scroll away. */
export const FULL_HEIGHT = {
  height: 'var(--screen-height, max(500px, calc(var(--window-height, 100vh) - 152px - var(--banners, 0px))))',
};

/** Takes the height that the screen has left. On a narrow one, the panes stand below each other. */
export function Panes({ children }: { children: ReactNode }): ReactNode {
  return (
    <div style={{ display: 'flex', flex: 1, flexWrap: 'wrap', gap: 12, minHeight: 0, overflowY: 'auto' }}>
      {children}
    </div>
  );
}

interface Props {
  label: string;
  flex: string;
  footer?: ReactNode;
  children: ReactNode;
}

/** One column of a workbench. It scrolls by itself, so that the others and its footer stay in view. */
export function Pane({ label, flex, footer, children }: Props): ReactNode {
  const { token } = theme.useToken();
  const surface: CSSProperties = {
    flex,
    display: 'flex',
    flexDirection: 'column',
    // The shell sets these on a phone.
    minWidth: 'var(--pane-width, 0)',
    height: 'var(--screen-height, 100%)',
    maxHeight: 'var(--pane-limit)',
    background: token.colorBgContainer,
    borderRadius: token.borderRadius,
  };
  return (
    <section aria-label={label} style={surface}>
      <div tabIndex={0} style={{ flex: 1, overflow: 'auto', padding: 12 }}>
        {children}
      </div>
      {footer && (
        <div style={{ padding: '8px 12px', borderTop: `1px solid ${token.colorSplit}` }}>{footer}</div>
      )}
    </section>
  );
}

interface ItemProps {
  current: boolean;
  onChoose: () => void;
  before?: ReactNode;
  /** Each has a text that may be cut short, and one at the far end that never is. */
  lines: readonly (readonly [text: string, end?: ReactNode])[];
}

/** One row of a workbench's list. */
export function PaneItem({ current, onChoose, before, lines }: ItemProps): ReactNode {
  const { token } = theme.useToken();
  const row = {
    display: 'flex',
    gap: 6,
    padding: '6px 8px',
    margin: '0 -4px',
    borderRadius: token.borderRadius,
  };

  return (
    <li
      style={{ ...row, alignItems: 'start', background: current ? token.controlItemBgActive : undefined }}
      ref={current ? keepInView : undefined}
    >
      {before}
      <LinkButton
        aria-current={current}
        style={{ flex: 1, minWidth: 0, color: 'inherit', textDecoration: 'none' }}
        onClick={onChoose}
      >
        {lines.map(([text, end], index) => (
          <span
            key={index}
            style={{ display: 'flex', gap: 6, fontSize: index > 0 ? 12 : undefined, whiteSpace: 'nowrap' }}
          >
            <span
              title={text}
              style={{ flex: 1, overflow: 'hidden', textOverflow: 'ellipsis', textAlign: 'start' }}
            >
              {text}
            </span>
            {end}
          </span>
        ))}
      </LinkButton>
    </li>
  );
}

function keepInView(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}

export const PLAIN_LIST = { listStyle: 'none', margin: 0, padding: 0 };
