import type { VersionedId } from '@qmc/records/contract';

/** A batch edit for a type whose single edit has rules of its own. Counts the records that changed. */
export async function updateEach<Values>(
  { records, values }: { records: readonly VersionedId[]; values: Values },
  update: (update: Values & VersionedId) => Promise<VersionedId>,
): Promise<{ count: number }> {
  let count = 0;
  for (const target of records)
    if ((await update({ ...values, ...target })).version !== target.version) count += 1;
  return { count };
}
