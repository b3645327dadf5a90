import type { InputOf, OutputOf } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import { changeRecord, getRecord, lockGuard } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { identityOf, invoice, mergeReadings } from '../../contract';
import type { Entry, entryApi, Original } from '../../contract';
import { findDuplicate } from '../invoice/duplicates';
import { typeIdOf } from '../invoice/types';
import { tablesOf } from '../tables';
import { conflictsOf, READ_FIELDS, readingsOf } from '../originals/read-values';
import {
  bindOriginals,
  findOriginals,
  identitiesOf,
  identityIn,
  originalsOf,
  waitingFor,
  waitingOriginals,
} from '../originals/store';

function filledFrom(
  originals: readonly Original[],
  types: readonly { id: string }[],
): Pick<Entry, 'values' | 'sources' | 'conflicts'> {
  const readings = readingsOf(originals);
  const filled: ReturnType<typeof filledFrom> = { values: {}, sources: {}, conflicts: [] };
  if (readings.length === 0) return filled;
  const merged = mergeReadings(readings);
  const fill = (name: string, value: string | null | undefined, source: string | undefined): void => {
    if (value) filled.values[name] = value;
    if (value && source) filled.sources[name] = source;
  };
  for (const name of READ_FIELDS) fill(name, merged.reading[name], merged.sources[name]);
  const type = types.find(({ id }) => id === typeIdOf(merged.reading));
  fill('typeId', type?.id, merged.sources.kind);
  return { ...filled, conflicts: conflictsOf(merged) };
}

async function duplicateOf(context: Context, originals: readonly Original[]): Promise<Entry['duplicate']> {
  const found = await findDuplicate(context, originals);
  if (!found) return null;
  const { refusal, other } = found;
  const takesMore = other?.createdBy === context.actor.id && !other.deletedAt && other.status !== 'paid';
  const kept = takesMore ? ((await originalsOf(context, [other.id])).get(other.id) ?? []) : [];
  const isNew = originals.some(
    ({ sha256 }) => sha256 !== null && !kept.some((each) => each.sha256 === sha256),
  );
  return { message: refusal.message, invoiceId: takesMore && isNew ? other.id : null };
}

/** That of the actor's latest invoice before a file came, so that entering one does not change those that wait. */
async function usualDepartment(context: Context, originalId?: string): Promise<string | undefined> {
  const latest = tablesOf(context)
    .selectFrom('invoice')
    .select('departmentId')
    .where('claimantId', '=', context.actor.id)
    .where('deletedAt', 'is', null)
    .orderBy('id', 'desc')
    .limit(1);
  // Ids are ordered by time.
  return (await (originalId ? latest.where('id', '<', originalId) : latest).executeTakeFirst())?.departmentId;
}

export async function readEntries(context: Context): Promise<OutputOf<typeof entryApi.selectEntries>> {
  const tables = tablesOf(context);
  const types = await tables.selectFrom('invoiceType').select('id').where('deletedAt', 'is', null).execute();
  const groups = new Map<string, Original[]>();
  for (const original of await findOriginals(context, waitingFor(context))) {
    const id = identityIn(original.reading) ?? original.id;
    groups.set(id, [...(groups.get(id) ?? []), original]);
  }
  const departments = await tables
    .selectFrom('department')
    .select('id')
    .where('deletedAt', 'is', null)
    .limit(2)
    .execute();
  const only = departments.length === 1 ? departments[0]?.id : undefined;
  const entries: Entry[] = [];
  for (const [id, originals] of groups) {
    const filled = filledFrom(originals, types);
    const departmentId = (await usualDepartment(context, originals[0]?.id)) ?? only;
    if (departmentId) filled.values.departmentId = departmentId;
    entries.push({ id, originals, ...filled, duplicate: await duplicateOf(context, originals) });
  }
  return {
    entries,
    departmentId: (await usualDepartment(context)) ?? only ?? null,
    hasDepartments: departments.length > 0,
  };
}

export async function addOriginals(
  context: WriteContext,
  { id, originalIds }: InputOf<typeof entryApi.addOriginals>,
): Promise<void> {
  await lockGuard(context, invoice);
  const target = await getRecord(context, invoice, id);
  const originals = await waitingOriginals(context, originalIds);
  if (identitiesOf(originals).some((identity) => identity !== identityOf(target)))
    throw new Refusal(422, `这个文件是另一张发票，不是${nameOf(invoice, target)}`);
  const names = originals.map(({ fileName }) => fileName ?? '扫码').join('、');
  await changeRecord(context, invoice, { id, version: target.version }, `原件 ${names}`, {
    action: 'attach',
  });
  await bindOriginals(context, originals, id);
}
