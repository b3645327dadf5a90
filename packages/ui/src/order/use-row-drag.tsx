import { HolderOutlined } from '@ant-design/icons';
import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import type Sortable from 'sortablejs';
import type { SortableEvent } from 'sortablejs';
import type { Order } from './use-order';

export interface RowDrag<Entry> {
  handle: (entry: Entry) => ReactNode;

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
const HANDLE = { padding: '0 4px', color: 'var(--ant-color-text-description)' };

/** Moves a table's rows by their handle: by dragging, or with the arrow keys, Home and End. */
export function useRowDrag<Entry extends { id: string }>({
  entries,
  move,
  nameOf,
  said,
}: Order<Entry>): RowDrag<Entry> {
  const [rows, setRows] = useState<HTMLElement | null>(null);
  const [isDraggable, setIsDraggable] = useState(false);
  const findRows = useCallback((handle: HTMLElement | null) => {
    if (handle) setRows(handle.closest('tbody'));
  }, []);
  const dropped = useEffectEvent(
    ({ item, from, oldIndex = 0, oldDraggableIndex = 0, newDraggableIndex = 0 }: SortableEvent) => {
      // React owns the rows, so the library's move is taken back and made again from the new order.
      item.remove();
      from.insertBefore(item, from.children[oldIndex] ?? null);
      const at = entries.findIndex(({ id }) => id === item.dataset.rowKey);
      move(at, at + newDraggableIndex - oldDraggableIndex);
    },
  );
  // Fetched when the pointer first moves, so the page's first load does not pay for it. The keys work without it.
  useEffect(() => {
    if (!rows) return undefined;
    const options = {
      handle: '.row-handle',
      draggable: '.ant-table-row',
      onEnd: (event: SortableEvent) => dropped(event),
    };
    let sortable: Promise<Sortable | undefined> | undefined;
    const load = (): void => {
      sortable = import('sortablejs').then(
        (library) => {
          setIsDraggable(true);
          return library.default.create(rows, options);
        },
        () => undefined,
      );
    };
    document.addEventListener('pointermove', load, { once: true });
    return () => {
      document.removeEventListener('pointermove', load);
      void sortable?.then((made) => made?.destroy());
    };
  }, [rows]);

  return {
    handle: (entry) => (
      // No button element, since Firefox would not drag one.
      <span
        ref={findRows}
        className="row-handle"
        role="button"
        tabIndex={0}
        aria-label={`调整顺序 ${nameOf(entry)}`}
        title="拖动，或按 ↑ ↓ 键调整顺序"
        style={{ ...HANDLE, cursor: isDraggable ? 'grab' : undefined }}
        onKeyDown={(event) => {
          const at = entries.indexOf(entry);
          const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: entries.length - 1 }[event.key];
          if (to === undefined) return;
          event.preventDefault();
          move(at, to);
        }}
      >
        <HolderOutlined aria-hidden />
      </span>
    ),

    status: (
      <div aria-live="polite" style={UNSEEN}>
        {said}
      </div>
    ),
  };
}
