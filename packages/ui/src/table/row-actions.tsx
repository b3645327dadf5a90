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
  more?: readonly (RowAction | false)[];
}

interface Props extends Offer {
  /** Names the row for screen readers. */
  of: string;
}

/** A row's actions as words. */
export function RowActions({ of, actions, more = [] }: Props): ReactNode {
  const items = more
    .filter((action) => action !== false)
    .map(({ label, run, danger }) => ({ key: label, label, danger, onClick: run }));
  return (
    <div style={{ display: 'flex', gap: 12 }}>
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
