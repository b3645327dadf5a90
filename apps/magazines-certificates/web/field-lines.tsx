import { fieldOf } from '@qmc/records/contract';
import type { FieldName, RecordOf, RecordType } from '@qmc/records/contract';
import { FieldText } from '@qmc/records/web';
import { Muted } from '@qmc/ui';
import type { ReactNode } from 'react';

const GRID = { display: 'grid', gridTemplateColumns: 'max-content 1fr', gap: '8px 16px', margin: 0 };

interface Props<T extends RecordType> {
  type: T;
  record: RecordOf<T>;
  names: readonly FieldName<T>[];
  /** More `Line`s, after the fields. */
  children?: ReactNode;
}

export function Line({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt>
        <Muted>{label}</Muted>
      </dt>
      <dd style={{ margin: 0, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{children}</dd>
    </>
  );
}

/** Some fields of a record, one a line. */
export function FieldLines<T extends RecordType>({ type, record, names, children }: Props<T>): ReactNode {
  return (
    <dl style={GRID}>
      {names.map((name) => (
        <Line key={name} label={fieldOf(type, name).label}>
          <FieldText type={type} record={record} name={name} />
        </Line>
      ))}
      {children}
    </dl>
  );
}
