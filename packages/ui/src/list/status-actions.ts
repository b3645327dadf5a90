import { statusFieldOf, valueOf } from '@qmc/contract';
import type { RecordMeta, RecordType } from '@qmc/contract';
import type { RowAction } from './row-actions';

/** The commands that the transition table allows for every one of these records. */
export function statusActions(
  type: RecordType,
  records: readonly RecordMeta[],
  onChosen: (verb: string) => void,
): RowAction[] {
  const [name = '', field] = statusFieldOf(type) ?? [];
  return Object.entries(type.commands ?? {})
    .filter(([, { from }]) =>
      records.every((record) => record.allowed.update && from.includes(String(valueOf(record, name)))),
    )
    .map(([verb, { label, to }]) => ({
      label,
      danger: field?.tones[to] === 'error',
      run: () => onChosen(verb),
    }));
}
