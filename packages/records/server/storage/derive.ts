import { registered } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { valueOf } from '../../contract';
import type { RecordType } from '../../contract';
import type { Row } from './columns';

/** Works out fields from a record's other fields, on every write: by form, batch, action or import. */
export interface Derivation {
  type: RecordType;
  /** Reads what it needs, once for a batch. Its function gets the record as the write would leave it, and as it was. */
  load(context: Context): Promise<(after: Row, before: Row | undefined) => Row>;
}

/** Adds to a write's changes those that follow from them. */
export type Derive = (before: Row | undefined, changed: Row) => Row;

/** Each of a type's derivations sees what those before it have worked out. */
export async function loadDerive(context: Context, type: RecordType): Promise<Derive> {
  const derivers: Awaited<ReturnType<Derivation['load']>>[] = [];
  for (const each of registered(context.catalog, 'derivations'))
    if (each.type.name === type.name) derivers.push(await each.load(context));
  return (before, given) =>
    derivers.reduce((changed, derive) => {
      const after = { ...before, ...changed };
      const derived = Object.entries(derive(after, before)).filter(
        ([name, value]) => value !== valueOf(after, name),
      );
      return { ...changed, ...Object.fromEntries(derived) };
    }, given);
}

declare module '@qmc/server-kit' {
  interface Feature {
    derivations?: readonly Derivation[];
  }
}
