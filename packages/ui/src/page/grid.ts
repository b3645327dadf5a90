import type { CSSProperties } from 'react';

/** As many equal columns of at least `width` as fit. With `auto-fit`, too few items share the whole line. */
export function grid(
  width: number,
  gap: number | string,
  mode: 'auto-fill' | 'auto-fit' = 'auto-fill',
): CSSProperties {
  return { display: 'grid', gridTemplateColumns: `repeat(${mode}, minmax(min(${width}px, 100%), 1fr))`, gap };
}
