import type { Change } from '@qmc/contract';
import type { ReactNode } from 'react';
import { Muted } from './muted';

/** Each field from what to what. A new record's values need no "from", and run on. */
export function Changes({ changes, isNew }: { changes: readonly Change[]; isNew?: boolean }): ReactNode {
  const blank = <Muted>（空）</Muted>;
  return (
    <div style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-wrap' }}>
      {changes.map(({ field, label, before, after }) =>
        isNew ? (
          after !== null && (
            <span key={field} style={{ display: 'inline-block', verticalAlign: 'top', marginInlineEnd: 16 }}>
              <Muted>{label}：</Muted>
              {after.replaceAll('\n', '；')}
            </span>
          )
        ) : (
          <div key={field}>
            <Muted>{label}：</Muted>
            {before ?? blank} → {after ?? blank}
          </div>
        ),
      )}
    </div>
  );
}
