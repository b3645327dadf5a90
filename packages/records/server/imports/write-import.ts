import { setImmediate as nextTurn } from 'node:timers/promises';
import { insertMany, joined } from '@qmc/server-kit';
import type { RunningJob, WriteContext } from '@qmc/server-kit';
import type { RecordType } from '../../contract';
import { loadVeto } from '../storage/guards';
import { lockAllRecords } from '../storage/locks';
import { planMissing } from './create-missing';
import { EarlierRows } from './earlier-rows';
import { FormerHolders } from './former-holders';
import { layoutOf } from './import-columns';
import { batchesOf, saveImport } from './import-store';
import type { Import } from './import-store';
import { openUpload } from './imported-files';
import { MissingRecords } from './missing-records';
import type { Missing } from './missing-records';
import { planRows } from './plan-rows';
import type { Accepted } from './plan-rows';
import { readRows } from './read-rows';
import { reasonsOf, saveRejections } from './rejections';
import { writeRows } from './write-rows';
import type { Written } from './write-rows';

/** Creates the records that a batch's rows refer to, and counts them in the import's summary. */
async function writeMissing(
  context: WriteContext,
  current: Import,
  all: readonly Missing[],
): Promise<Written[]> {
  const written: Written[] = [];
  for (const type of new Set(all.map((missing) => missing.type))) {
    const writes = await writeRows(context, type, await planMissing(context, type, all), current);
    written.push(...writes.map(([row, id, version]): Written => [row, id, version, type.name]));
    const summary = current.preview?.missing?.find(({ resource }) => resource === type.name);
    if (summary) summary.created += writes.length;
  }
  if (written.length > 0) await saveImport(context, current.id, { preview: current.preview });
  return written;
}

/**
 * Writes the rows that the check accepted, planning each again in its own transaction, since records may have
 * changed. A batch and the progress commit together, so an interrupted import goes on where it stopped.
 */
export async function writeImport(job: RunningJob, type: RecordType, current: Import): Promise<void> {
  const { id } = current;
  const layout = layoutOf(job, type, current);
  const { importer } = layout;
  const { files } = await openUpload(job, type, id);
  const counts = { ...current.counts };
  const former = new FormerHolders();
  let { rowsDone } = current;
  for await (const rows of batchesOf(job, current, rowsDone, importer.batchRows)) {
    const refused = await job.db
      .selectFrom('importRejection')
      .select('row')
      .where('importId', '=', id)
      .where((where) => where.between('row', rows[0]?.[0] ?? 0, rows.at(-1)?.[0] ?? 0))
      .execute();
    const skipped = new Set(refused.map(({ row }) => row));
    const read = readRows(
      layout,
      rows.filter(([row]) => !skipped.has(row)),
    );
    await nextTurn();
    await job.write(async (context) => {
      await lockAllRecords(context);
      const missing = new MissingRecords();
      const plans = await planRows(context, layout, read, {
        earlier: new EarlierRows(type),
        missing,
        former,
        veto: await loadVeto(context, type),
        checkedAt: current.preview?.checkedAt,
        lateCodes: current.preview?.lateCodes,
      });
      for (const { outcome } of plans) counts[outcome] += 1;
      const writes = plans.filter(
        (plan): plan is Accepted => plan.outcome === 'created' || plan.outcome === 'updated',
      );
      const referred = new Set(writes.flatMap(({ refersTo = [] }) => refersTo));
      const needed = missing.all.filter((each) => referred.has(each.id));
      const ofMissing = await writeMissing(context, current, needed);
      const ofRows = await writeRows(context, type, writes, current);
      const written = [...ofMissing, ...ofRows];
      if (importer.afterAdd) {
        const added = writes.flatMap(({ outcome, before, changed, read }, index) =>
          outcome === 'created'
            ? { ...before, ...changed, ...read.extra, id: ofRows[index]?.[1] ?? null }
            : [],
        );
        await importer.afterAdd(joined(job, context), added, files);
      }
      await importer.afterWrite?.(
        context,
        ofRows.map(([, recordId]) => recordId),
      );
      if (written.length > 0)
        await insertMany(context.db, 'importBatch', [
          { importId: id, position: rowsDone, written: JSON.stringify(written) },
        ]);
      await saveRejections(
        context,
        id,
        plans.flatMap((plan) => (plan.outcome === 'rejected' ? [plan.rejection] : [])),
      );
      rowsDone += rows.length;
      await saveImport(context, id, { rowsDone, counts });
    });
    await nextTurn();
  }
  const listed = current.preview?.reasons?.reduce((sum, { count }) => sum + count, 0);
  if (!current.preview || listed === counts.rejected) return;
  const preview = { ...current.preview, reasons: await reasonsOf(job, id) };
  await job.write((context) => saveImport(context, id, { preview }));
}
