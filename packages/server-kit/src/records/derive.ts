import { valueOf } from '@qmc/contract';
import type { RecordType } from '@qmc/contract';
import type { Context } from '../context';
import type { Row } from './columns';

/** Works out fields from a record's other fields, on every write: by form, batch, step or import. */
export interface Derivation {
  type: RecordType;
  /** Reads what it needs, once for a batch. Its function gets the record as the write would leave it. */
  load(context: Context): Promise<(after: Row) => Row>;
}

/** Adds to a write's changes those that follow from them. */
export type Derive = (before: Row | undefined, changed: Row) => Row;

export async function loadDerive(context: Context, type: RecordType): Promise<Derive> {
  const derive = await context.catalog.modules
    .flatMap(({ derivations = [] }) => derivations)
    .find((each) => each.type.name === type.name)
    ?.load(context);
  return (before, changed) => {
    if (!derive) return changed;
    const after = { ...before, ...changed };
    const derived = Object.entries(derive(after)).filter(([name, value]) => value !== valueOf(after, name));
    return { ...changed, ...Object.fromEntries(derived) };
  };
}
