import type { ReactNode } from 'react';

/** A cell's text, with a smaller line below it. */
export function noted(text: ReactNode, note: ReactNode): ReactNode {
  return (
    <>
      {text}
      {note && <small>{note}</small>}
    </>
  );
}
