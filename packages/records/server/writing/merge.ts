import { codesOf, joinIds } from '@qmc/contract';
import type { FieldValue } from '@qmc/contract';
import { planUpgrade } from '@qmc/database';
import { migrationsOf, Refusal } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { sql } from 'kysely';
import { fieldOf, nameOf } from '../../contract';
import type { RecordOf, RecordType, Values, VersionedId } from '../../contract';
import { getRecord } from '../reading/read-records';
import { referencesTo } from '../reading/referrers';
import { recordTables } from '../storage/columns';
import type { Row } from '../storage/columns';
import { refersTo } from '../storage/conditions';
import { lockAllRecords } from '../storage/locks';
import { allRows, fetchStored } from '../storage/stored-records';
import type { Stored } from '../storage/stored-records';
import { changedFields, checkChanges, claim, claimCurrent, saveWrite } from './change';

export interface Merge<T extends RecordType> {
  keep: VersionedId;
  drop: VersionedId;
  /** Fields in which the dropped record's value wins. It fills the kept one's blanks anyway. */
  take?: readonly string[];
  /** Values that the feature has worked out itself. */
  values?: Partial<Values<T>>;
}

/** Moves every referrer, whatever its scope and from the recycle bin too, so that none names the dropped record. */
async function moveReferrers(
  context: WriteContext,
  type: RecordType,
  from: Stored,
  to: Stored,
): Promise<void> {
  const note = `${nameOf(type, from)}已合并到${nameOf(type, to)}`;
  for (const { type: other, name } of referencesTo(context.catalog, type)) {
    const field = fieldOf(other, name);
    const referrers = allRows(context, other).where(refersTo(name, field, from.id));
    for (const record of await fetchStored(context, other, referrers)) {
      const changed = {
        [name]: joinIds(codesOf(field, record[name]).map((id) => (id === from.id ? to.id : id))),
      };
      await checkChanges(context, other, record, changed);
      await saveWrite(context, other, record, { action: 'update', changed, note });
    }
  }
}

/** What a newer program has stored fills the kept record's blanks too, though this one cannot show it. */
async function fillNewerColumns(
  { db, catalog }: WriteContext,
  { name }: RecordType,
  from: Stored,
  to: Stored,
): Promise<void> {
  const { newer } = await planUpgrade(db, migrationsOf(catalog.modules));
  for (const column of [...newer.values()].flatMap(({ adds }) => Object.keys(adds.columns?.[name] ?? {}))) {
    const value = recordTables(db).selectFrom(name).select(column).where('id', '=', from.id);
    await recordTables(db)
      .updateTable(name)
      .set({ [column]: sql<FieldValue>`${value}` })
      .where('id', '=', to.id)
      .where(column, 'is', null)
      .execute();
  }
}

/** Folds one record into another, with its attachments and all that refers to it, and bins what is left. */
export async function mergeRecords<T extends RecordType>(
  context: WriteContext,
  type: T,
  { keep, drop, take = [], values }: Merge<T>,
): Promise<RecordOf<T>> {
  if (keep.id === drop.id) throw new Refusal(422, `请选择两条不同的${type.label}记录`);
  await lockAllRecords(context);
  const kept = await claimCurrent(context, type, keep);
  const dropped = await claimCurrent(context, type, drop);
  await claim(context, type, drop.id, 'delete');

  const taken = Object.keys(type.fields).filter((name) => kept[name] === null || take.includes(name));
  const given = Object.fromEntries(taken.map((name) => [name, dropped[name] ?? kept[name]]));
  const changed = changedFields(type, kept, { ...given, ...values });
  // A deleted record keeps its unique keys, so it has to hand over those that move.
  const handedOver: Row = Object.fromEntries(
    (type.unique ?? []).flat().flatMap((name) => (name in changed ? [[name, null]] : [])),
  );

  await moveReferrers(context, type, dropped, kept);
  await fillNewerColumns(context, type, dropped, kept);
  await context.db
    .updateTable('upload')
    .set({ recordId: kept.id, picture: null })
    .where('resource', '=', type.name)
    .where('recordId', '=', dropped.id)
    .execute();
  const note = `已合并到${nameOf(type, { ...kept, ...changed })}`;
  await saveWrite(context, type, dropped, { action: 'merge', changed: handedOver, binned: true, note });
  // A dictionary value that only moves over is no new use of it, so it may be a disabled one.
  const fresh = Object.entries(changed).filter(
    ([name, value]) => fieldOf(type, name).type !== 'dictionary' || value !== dropped[name],
  );
  await checkChanges(context, type, { ...kept, ...changed }, Object.fromEntries(fresh));
  await saveWrite(context, type, kept, { action: 'merge', changed, note: `并入${nameOf(type, dropped)}` });
  return getRecord(context, type, kept.id);
}
