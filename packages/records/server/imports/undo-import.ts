import { setImmediate as nextTurn } from 'node:timers/promises';
import { insertMany, Refusal } from '@qmc/server-kit';
import type { RunningJob, WriteContext } from '@qmc/server-kit';
import { nameOf, titleOf } from '../../contract';
import type { ImportUndo, RecordType } from '../../contract';
import { editsOf, historyRow } from '../reading/history';
import type { Edit, RecordWrite } from '../reading/history';
import { referrersOf } from '../reading/referrers';
import { loadVeto } from '../storage/guards';
import { lockAllRecords } from '../storage/locks';
import { recordTypeOf } from '../storage/record-types';
import { storedWhere } from '../storage/stored-records';
import type { Stored } from '../storage/stored-records';
import { attemptOf, checkChanges, writeVersion } from '../writing/change';
import { saveImport } from './import-store';
import type { Import } from './import-store';
import { importerOf } from './importer';
import type { Written } from './write-rows';

const KEPT_LISTED = 1000;

/** A later import that was undone in its turn has left no edit behind. */
function isUntouched(later: readonly Edit[]): boolean {
  const count = (action: string): number => later.filter((entry) => entry.action.startsWith(action)).length;
  return count('import-update') * 2 === later.length && count('import-revert') * 2 === later.length;
}

/** The write that takes one of the import's back, or why the record is left as it is. */
async function reversal(
  context: WriteContext,
  type: RecordType,
  record: Stored,
  [write, ...later]: readonly Edit[],
  referrers: string | undefined,
): Promise<RecordWrite | string> {
  if (record.deletedAt) return '导入后已被删除或合并';
  if (!write || !isUntouched(later)) return `导入后被${record.updatedByName ?? '他人'}修改过`;
  if (write.action === 'import-add') {
    if (!record.mayDelete) return '不在您可删除的数据范围内';
    return referrers ? `关联着 ${referrers}` : { action: 'import-remove', binned: true };
  }
  if (!record.mayUpdate) return '不在您可修改的数据范围内';
  const changes = Object.entries(write.changes).filter(([name]) => name in type.fields);
  const changed = Object.fromEntries(changes.map(([name, [before]]) => [name, before]));
  try {
    await checkChanges(context, type, record, changed);
  } catch (error) {
    if (error instanceof Refusal) return `原来的内容已不能恢复：${error.message}`;
    throw error;
  }
  return { action: 'import-revert', changed };
}

async function undoBatch(
  context: WriteContext,
  type: RecordType,
  { auditId, fileName }: Import,
  written: readonly Written[],
  undo: ImportUndo,
): Promise<void> {
  const ids = written.map(([, id]) => id);
  const stored = await storedWhere(context, type, 'id', ids);
  const entries = await editsOf(context, type, ids, 0);
  const referrers = await referrersOf(context, type, ids);
  const veto = await loadVeto(context, type);
  const history = [];
  const removed: Stored[] = [];
  for (const [row, id, version, resource] of written.toReversed()) {
    const record = stored.find((each) => each.id === id) as Stored;
    const since = entries.filter((entry) => entry.recordId === id && entry.version >= version);
    const wanted = await reversal(context, type, record, since, referrers.get(id));
    const undoing =
      typeof wanted === 'string' ? wanted : (veto?.(attemptOf(record, wanted))?.message ?? wanted);
    if (typeof undoing === 'string') {
      undo.kept += 1;
      if (undo.kept <= KEPT_LISTED)
        undo.keptRows.unshift({ row, title: (resource ? nameOf : titleOf)(type, record), message: undoing });
      continue;
    }
    await writeVersion(context, type, record, undoing);
    history.push(historyRow(context, type, record, { ...undoing, note: fileName }, String(auditId)));
    if (undoing.binned) removed.push(record);
    undo[undoing.binned ? 'removed' : 'reverted'] += 1;
  }
  await insertMany(context.db, 'recordHistory', history);
  const importer = importerOf(context, type);
  await importer.afterUndo?.(context, removed);
  await importer.afterWrite?.(
    context,
    history.map(({ recordId }) => recordId),
  );
}

/** Takes an import back, last row first. Each batch is forgotten as it is undone, which is the checkpoint. */
export async function undoImport(job: RunningJob, type: RecordType, current: Import): Promise<void> {
  const undo = current.undo ?? { removed: 0, reverted: 0, kept: 0, keptRows: [] };
  const batches = job.db.selectFrom('importBatch').where('importId', '=', current.id);
  for (const { position } of await batches.select('position').orderBy('position', 'desc').execute()) {
    await job.write(async (context) => {
      await lockAllRecords(context);
      const { written } = await context.db
        .deleteFrom('importBatch')
        .where((row) => row.and({ importId: current.id, position }))
        .returning('written')
        .executeTakeFirstOrThrow();
      const all = JSON.parse(written) as Written[];
      // The rows go first, and then the records that were created for them.
      for (const name of new Set([undefined, ...all.map((write) => write[3])])) {
        const writes = all.filter((write) => write[3] === name);
        await undoBatch(context, name ? recordTypeOf(job.catalog, name) : type, current, writes, undo);
      }
      await saveImport(context, current.id, { undo, rowsDone: current.rowCount - position });
    });
    await nextTurn();
  }
}
