import { Dropdown } from 'antd';
import type { ReactNode } from 'react';
import { LinkButton } from '../page/link-button';

export interface RowAction {
  label: string;
  run: () => void;
  danger?: boolean;
}

export interface Offer {
  /** A false entry is left out. */
  actions: readonly (RowAction | false)[];
  /** Rarer ones, in a menu. */
  more?: readonly RowAction[];
}

interface Props extends Offer {
  /** Names the row for screen readers. */
  of: string;
}

const GAP = 12;

/** The width of a column that cuts off no row's words. A Latin letter is narrower than a Chinese character. */
export function actionsWidth(rows: readonly Offer[]): number {
  const widths = rows.map(({ actions, more = [] }) => {
    const words = [
      ...actions.flatMap((action) => (action ? action.label : [])),
      ...(more.length > 0 ? ['更多'] : []),
    ];
    const text = words.join('');
    return 14 * text.length - 5 * (text.match(/[ -~]/g)?.length ?? 0) + GAP * words.length + 8;
  });
  return Math.max(88, ...widths);
}

/** A row's actions as words. */
export function RowActions({ of, actions, more = [] }: Props): ReactNode {
  const items = more.map(({ label, run, danger }) => ({ key: label, label, danger, onClick: run }));
  return (
    <div style={{ display: 'flex', gap: GAP }}>
      {actions.map(
        (action) =>
          action && (
            <LinkButton
              key={action.label}
              danger={action.danger}
              aria-label={`${action.label} ${of}`}
              onClick={action.run}
            >
              {action.label}
            </LinkButton>
          ),
      )}
      {items.length > 0 && (
        <Dropdown autoFocus trigger={['click']} placement="bottomRight" menu={{ items }}>
          <LinkButton aria-label={`更多操作 ${of}`}>更多</LinkButton>
        </Dropdown>
      )}
    </div>
  );
}
