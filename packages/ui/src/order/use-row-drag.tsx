import { theme } from 'antd';
import { useState } from 'react';
import type { HTMLAttributes, ReactNode } from 'react';
import type { Order } from './use-order';

export interface RowDrag<Entry> {
  handle: (entry: Entry) => ReactNode;
  row: (entry: Entry) => HTMLAttributes<HTMLElement>;
  /** Render this: it tells a screen reader of each move. */
  status: ReactNode;
}

const UNSEEN = {
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
} as const;

const GRIP_DOTS = [3, 7, 11].flatMap((cy) =>
  [5, 9].map((cx) => <circle key={`${cx} ${cy}`} cx={cx} cy={cy} r={1.2} />),
);

/** Moves a table's rows by their handle: with the mouse, or with the arrow keys, Home and End. */
export function useRowDrag<Entry extends { id: string }>({
  entries,
  move,
  nameOf,
  said,
}: Order<Entry>): RowDrag<Entry> {
  const { token } = theme.useToken();
  const [drag, setDrag] = useState<{ id: string; overId?: string }>();
  const from = entries.findIndex(({ id }) => id === drag?.id);

  const handle: RowDrag<Entry>['handle'] = (entry) => (
    // No button element, since Firefox would not drag one.
    <span
      draggable
      role="button"
      tabIndex={0}
      aria-label={`调整顺序 ${nameOf(entry)}`}
      title="拖动，或按 ↑ ↓ 键调整顺序"
      style={{ display: 'flex', padding: 4, cursor: 'grab', color: token.colorTextDescription }}
      onDragStart={({ dataTransfer, currentTarget }) => {
        dataTransfer.effectAllowed = 'move';
        dataTransfer.setData('application/x-row', entry.id);
        dataTransfer.setDragImage(currentTarget.closest('tr') ?? currentTarget, 20, 18);
        setDrag({ id: entry.id });
      }}
      onDragEnd={() => setDrag(undefined)}
      onKeyDown={(event) => {
        const at = entries.indexOf(entry);
        const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: entries.length - 1 }[event.key];
        if (to === undefined) return;
        event.preventDefault();
        move(at, to);
      }}
    >
      <svg width={14} height={14} fill="currentColor" aria-hidden>
        {GRIP_DOTS}
      </svg>
    </span>
  );

  const row: RowDrag<Entry>['row'] = (entry) => {
    if (!drag) return {};
    const to = entries.indexOf(entry);
    const line = `inset 0 ${to < from ? 2 : -2}px 0 ${token.colorPrimary}`;
    const accept: HTMLAttributes<HTMLElement>['onDragOver'] = (event) => {
      event.preventDefault();
      if (drag.overId !== entry.id) setDrag({ ...drag, overId: entry.id });
    };
    return {
      style: to === from ? { opacity: 0.5 } : { boxShadow: drag.overId === entry.id ? line : undefined },
      onDragEnter: accept,
      onDragOver: accept,
      onDrop: (event) => {
        event.preventDefault();
        setDrag(undefined);
        move(from, to);
      },
    };
  };
  const status = (
    <div aria-live="polite" style={UNSEEN}>
      {said}
    </div>
  );
  return { handle, row, status };
}
