import type { Change } from '@qmc/contract';

type Values = Partial<Record<string, string | number | null>>;

/** For the log, what differs in values that are no record, such as settings. */
export function changesBetween(
  fields: Record<string, string | { label: string }>,
  before: Values = {},
  after: Values = {},
): Change[] {
  return Object.entries(fields)
    .map(([field, named]) => ({
      field,
      label: typeof named === 'string' ? named : named.label,
      before: before[field]?.toString() ?? null,
      after: after[field]?.toString() ?? null,
    }))
    .filter((change) => change.before !== change.after);
}
