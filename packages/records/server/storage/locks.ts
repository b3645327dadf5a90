import type { WriteContext } from '@qmc/server-kit';

const ALL_RECORDS = 'records';

/** Takes one of the engine's locks, behind any bulk write that is under way. */
export async function lockAmongRecords(
  { lock }: WriteContext,
  name: string,
  mode?: 'exclusive' | 'shared',
): Promise<void> {
  await lock(ALL_RECORDS, 'shared');
  await lock(name, mode);
}

/** Exclusive to change the record; shared to keep it from being deleted. */
export function lockRecord(
  context: WriteContext,
  typeName: string,
  id: string,
  mode?: 'exclusive' | 'shared',
): Promise<void> {
  return lockAmongRecords(context, `record:${typeName}:${id}`, mode);
}

/** For a short batch of bulk work: one lock in place of thousands, and no order to get wrong. */
export function lockAllRecords({ lock }: WriteContext): Promise<void> {
  return lock(ALL_RECORDS);
}
