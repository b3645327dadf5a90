import { holdsMany } from '@qmc/contract';
import { audit, Refusal, timestamp } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { fieldOf, nameOf, recordProblems, recordSchema, valueOf } from '../../contract';
import type { RecordType } from '../../contract';
import { checkCodes } from '../options/check-codes';
import { actionLabel, changesOf, editsOf, historyRow } from '../reading/history';
import type { RecordWrite } from '../reading/history';
import { refusalOfMerged } from '../reading/merged';
import { presentChanges, presentOne } from '../reading/present';
import { recordTables, toColumns } from '../storage/columns';
import type { Row } from '../storage/columns';
import { loadDerive } from '../storage/derive';
import { lockGuard, passGuard } from '../storage/guards';
import type { Attempt } from '../storage/guards';
import { lockRecord } from '../storage/locks';
import { searchKeys } from '../storage/search-keys';
import { findStored } from '../storage/stored-records';
import type { Stored } from '../storage/stored-records';
import { checkTrees } from '../storage/trees';
import { checkUniqueKeys } from './unique-keys';

export function changedFields(type: RecordType, before: object, given: Partial<Row>): Row {
  const changed: Row = {};
  for (const name in type.fields) {
    const value = given[name];
    if (value !== undefined && value !== valueOf(before, name)) changed[name] = value;
  }
  return changed;
}

export function attemptOf(before: Row, { action, changed, binned }: Partial<RecordWrite>): Attempt {
  const bin = binned !== undefined && { deletedAt: binned ? timestamp() : null };
  return { action, before, after: { ...before, ...changed, ...bin } };
}

/** Reads a record that is about to change, and makes other writers of it wait. */
export async function claim(
  context: WriteContext,
  type: RecordType,
  id: string,
  action: 'update' | 'delete',
): Promise<Stored> {
  await lockGuard(context, type);
  await lockRecord(context, type.name, id);
  const record = await findStored(context, type, { id });
  if (!record) throw new Refusal(404, `该${type.label}不存在`);
  if (!(action === 'update' ? record.mayUpdate : record.mayDelete))
    throw new Refusal(403, `${nameOf(type, record)}不在您可${actionLabel(type, action)}的数据范围内`);
  return record;
}

/** Claims a record that is not deleted and, if a version is given, has not changed since. */
export async function claimCurrent(
  context: WriteContext,
  type: RecordType,
  { id, version }: { id: string; version?: number },
): Promise<Stored> {
  const record = await claim(context, type, id, 'update');
  const other = record.updatedByName ?? '他人';
  if (record.deletedAt) {
    const restorable = record.mayDelete ? ({ reason: 'in-recycle-bin', id } as const) : {};
    throw (
      (await refusalOfMerged(context, type, record, 409)) ??
      new Refusal(409, `${nameOf(type, record)}已被${other}删除`, restorable)
    );
  }
  if (version !== undefined && record.version !== version)
    throw await stale(
      context,
      type,
      record,
      `${nameOf(type, record)}已被${other}修改，本次保存未生效`,
      version,
    );
  return record;
}

export async function stale(
  context: WriteContext,
  type: RecordType,
  record: Stored,
  message: string,
  seenVersion = record.version,
): Promise<Refusal> {
  const current = recordSchema(type).parse(await presentOne(context, type, record));
  const edits = await editsOf(context, type, [record.id], seenVersion);
  const changed = [...new Set(edits.flatMap(({ changes }) => Object.keys(changes)))];
  return new Refusal(409, message, { reason: 'stale', current, changed });
}

/** Refuses changes that would break a rule between fields, a reference or a unique key. */
export async function checkChanges(
  context: WriteContext,
  type: RecordType,
  before: Row & { id: string },
  changed: Row,
): Promise<void> {
  const after = { ...before, ...changed };
  const fields = recordProblems(type, after);
  if (fields.length > 0) throw new Refusal(422, fields.map(({ message }) => message).join('；'), { fields });
  await checkCodes(context, type, changed);
  await checkTrees(context, type, before.id, changed);
  await checkUniqueKeys(context, type, before.id, after, changed);
}

/** Writes a record's next version, without its history. */
export async function writeVersion(
  context: WriteContext,
  type: RecordType,
  before: Stored,
  write: RecordWrite,
): Promise<void> {
  const { db, actor } = context;
  const { changed = {}, binned } = write;

  const now = timestamp();
  const reindex = Object.keys(changed).some((name) => {
    const field = type.fields[name];
    return field?.searchable ?? field?.type === 'name';
  });
  await recordTables(db)
    .updateTable(type.name)
    .set({
      ...toColumns(type, changed),
      ...(reindex && searchKeys(type, { ...before, ...changed })),
      ...(binned !== undefined && { deletedAt: binned ? now : null }),
      version: before.version + 1,
      updatedBy: actor.id,
      updatedAt: now,
    })
    .where('id', '=', before.id)
    .execute();
}

/** Names what a field of several references now holds, so that a search of the log finds who was given a role. */
async function listsGiven(
  context: WriteContext,
  type: RecordType,
  before: Row,
  write: RecordWrite,
): Promise<string> {
  const lists = Object.entries(changesOf(before, write)).filter(([name]) => holdsMany(fieldOf(type, name)));
  if (lists.length === 0) return '';
  const [changes = []] = await presentChanges(context, type, [Object.fromEntries(lists)]);
  return changes.map(({ label, after }) => `，${label}：${after ?? '无'}`).join('');
}

export async function logWrite(
  context: WriteContext,
  type: RecordType,
  before: Row & { id: string; version: number },
  write: RecordWrite,
): Promise<void> {
  const { action, changed, note, changes } = write;
  const after = { ...before, ...changed };
  const named = type.owner ? await presentOne(context, type, after as Stored) : after;
  const [verb, name] = [actionLabel(type, action), nameOf(type, named)];
  // A long verb has an object of its own, as in 登记监督审核.
  const summary =
    (verb.length < 4 ? verb + name : `${name}：${verb}`) + (await listsGiven(context, type, before, write));
  const auditId = await audit(context, {
    action,
    resource: type.name,
    recordId: before.id,
    changes,
    summary: note ? `${summary}：${note}` : summary,
  });
  await context.db
    .insertInto('recordHistory')
    .values(historyRow(context, type, before, write, auditId))
    .execute();
}

/** Writes a claimed record's next version, with its history and audit entries. */
export async function saveWrite(
  context: WriteContext,
  type: RecordType,
  before: Stored,
  { changed, ...rest }: RecordWrite,
): Promise<void> {
  const write = { ...rest, changed: changed && (await loadDerive(context, type))(before, changed) };
  await passGuard(context, type, attemptOf(before, write));
  await writeVersion(context, type, before, write);
  await logWrite(context, type, before, write);
}
