import type { ReactNode } from 'react';
import { Muted } from './muted';

/** A false one is left out. */
export type FactLine = readonly [label: string, value: ReactNode] | false;

const GRID = {
  display: 'grid',
  gridTemplateColumns: 'max-content 1fr',
  alignItems: 'baseline',
  gap: '6px 16px',
  margin: 0,
};

export function Line({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt>
        <Muted>{label}</Muted>
      </dt>
      <dd style={{ margin: 0, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {children || <Muted>—</Muted>}
      </dd>
    </>
  );
}

/** Values beside their names, one a line. `children` are more `Line`s. */
export function Facts({ facts, children }: { facts: readonly FactLine[]; children?: ReactNode }): ReactNode {
  return (
    <dl style={GRID}>
      {facts.map((fact) => fact && <Line key={fact[0]} label={fact[0]} children={fact[1]} />)}
      {children}
    </dl>
  );
}
