import { nameOf, statusFieldOf } from '@qmc/contract';
import type { RecordType } from '@qmc/contract';
import type { WriteContext } from '../context';
import { Refusal } from '../refusal';
import { claimCurrent, saveStep } from './change';

/** Changes the status of all these records, or of none if the transition table forbids it for one. */
export async function runCommand(
  context: WriteContext,
  type: RecordType,
  verb: string,
  { ids, reason }: { ids: readonly string[]; reason?: string | null },
): Promise<{ count: number }> {
  const command = type.commands?.[verb];
  const status = statusFieldOf(type);
  if (!command || !status) throw new Error(`The record type ${type.name} has no command ${verb}`);
  const [name, { options }] = status;
  const distinct = [...new Set(ids)].sort();
  for (const id of distinct) {
    const record = await claimCurrent(context, type, { id });
    const now = String(record[name]);
    if (!command.from.includes(now))
      throw new Refusal(409, `${nameOf(type, record)}现为“${options[now] ?? now}”，不能${command.label}`);
    await saveStep(context, type, record, { action: verb, changed: { [name]: command.to }, note: reason });
  }
  return { count: distinct.length };
}
