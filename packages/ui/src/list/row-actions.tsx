import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';

export interface RowAction {
  label: string;
  run: () => void;
  danger?: boolean;
}

/** A row's actions as words. `of` names the row for screen readers; a false entry is left out. */
export function RowActions({
  of,
  actions,
}: {
  of: string;
  actions: readonly (RowAction | false)[];
}): ReactNode {
  return (
    <Flex gap={12}>
      {actions.map(
        (action) =>
          action && (
            <Button
              key={action.label}
              type="link"
              danger={action.danger}
              aria-label={`${action.label} ${of}`}
              style={{ padding: 0, height: 'auto', border: 0 }}
              onClick={action.run}
            >
              {action.label}
            </Button>
          ),
      )}
    </Flex>
  );
}
