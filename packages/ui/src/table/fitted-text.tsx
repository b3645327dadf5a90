import type { ReactNode } from 'react';

/** Sizes a table's columns by what they hold, so that none is cut beside one with room to spare. */
export const FITTED_TABLE = {
  tableLayout: 'auto',
  scroll: { x: true },
  style: { whiteSpace: 'nowrap' },
} as const;

// In characters. A longer text asks for no more, or it would take the room of every other column.
const MOST_ASKED = 26;
// The margin leaves room for a link's focus ring.
export const CUT = { overflow: 'clip', overflowClipMargin: 3, textOverflow: 'ellipsis' };

interface Props {
  text: string;
  kept: number;
  children: ReactNode;
}

/** A cell's text, which is cut to no less than `kept` Chinese characters when the table is short of room. */
export function FittedText({ text, kept, children }: Props): ReactNode {
  const length = text.length - 0.4 * (text.match(/[ -~]/g)?.length ?? 0);
  if (length <= kept) return children;
  const asked = Math.min(length, MOST_ASKED);
  return (
    <div style={{ display: 'grid', gridTemplateColumns: `minmax(${kept}em, ${asked}em) 1fr` }}>
      <div title={text} style={{ ...CUT, gridColumn: 'span 2', contain: 'inline-size' }}>
        {children}
      </div>
    </div>
  );
}
