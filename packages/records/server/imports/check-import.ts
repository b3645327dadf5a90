import { setImmediate as nextTurn } from 'node:timers/promises';
import { timestamp } from '@qmc/server-kit';
import type { Context, RunningJob } from '@qmc/server-kit';
import { titleOf } from '../../contract';
import type { ImportSample, RecordType, Rejection } from '../../contract';
import { changesOf } from '../reading/history';
import { presentChanges } from '../reading/present';
import { loadVeto } from '../storage/guards';
import { addCautions, loadOwnCheck } from './cautions';
import { summariseMissing } from './create-missing';
import { EarlierRows } from './earlier-rows';
import { FormerHolders } from './former-holders';
import { layoutOf, layoutProblem, missingColumns } from './import-columns';
import { batchesOf, NO_COUNTS, saveImport } from './import-store';
import type { Import } from './import-store';
import { ImportWarnings } from './import-warnings';
import { openUpload } from './imported-files';
import { MissingRecords } from './missing-records';
import { planRows } from './plan-rows';
import type { Accepted } from './plan-rows';
import { readRows } from './read-rows';
import { RejectedKeys } from './rejected-keys';
import { reasonsOf, saveRejections } from './rejections';
import { UnknownValues } from './unknown-values';

const SAMPLES = 100;
const REPORT_EVERY_ROWS = 2000;

async function presentSamples(
  context: Context,
  type: RecordType,
  plans: readonly Accepted[],
  missing: MissingRecords,
): Promise<ImportSample[]> {
  const titles = new Map(missing.all.map(({ id, title }) => [id, `${title}（将新增）`]));
  const sets = plans.map(({ outcome, before, changed, read }) =>
    outcome === 'created' ? changesOf({}, { changed: read.values }) : changesOf(before ?? {}, { changed }),
  );
  const changes = await presentChanges(context, type, sets);
  return plans.map(({ outcome, read, before, changed }, index) => ({
    row: read.row,
    outcome,
    title: titleOf(type, { ...before, ...changed }),
    changes: (changes[index] ?? []).map((change) => ({
      ...change,
      after: titles.get(String(read.values[change.field])) ?? change.after,
    })),
  }));
}

/** Plans every row against the records as they are, and stores the preview. It starts over if interrupted. */
export async function checkImport(
  job: RunningJob,
  type: RecordType,
  current: Import,
): Promise<Partial<Import>> {
  const { id } = current;
  const layout = layoutOf(job, type, current);
  const counts = { ...NO_COUNTS };
  await job.write(({ db }) => db.deleteFrom('importRejection').where('importId', '=', id).execute());
  const problem = layoutProblem(layout);
  if (problem) return { problem, counts, preview: null };

  const checkedAt = timestamp();
  const earlier = new EarlierRows(type);
  const missing = new MissingRecords();
  const former = new FormerHolders();
  // One for the whole file, as a rule may count the rows that it has let pass.
  const veto = await loadVeto(job, type);
  const checkOwn = await loadOwnCheck(job, layout, (await openUpload(job, type, id)).files);
  const rejectedKeys = new RejectedKeys(type);
  const samples: Accepted[] = [];
  const warnings = new ImportWarnings();
  const unknown = new UnknownValues();
  const rejections: Rejection[] = [];
  let rowsDone = 0;
  let metStored = false;
  for await (const rows of batchesOf(job, current)) {
    const reads = readRows(layout, rows);
    const plans = await checkOwn(await planRows(job, layout, reads, { earlier, missing, former, veto }));
    for (const read of reads) unknown.note(read);
    metStored ||= plans.some(({ before }) => before);
    const accepted = plans.filter((plan) => plan.outcome !== 'rejected');
    await addCautions(job, type, accepted);
    for (const [index, plan] of plans.entries()) {
      counts[plan.outcome] += 1;
      if (plan.outcome === 'rejected') {
        rejections.push(plan.rejection);
        if (reads[index]) rejectedKeys.remember(reads[index]);
        continue;
      }
      if (plan.outcome === 'created') rejectedKeys.warnIfTaken(plan.read);
      if (counts[plan.outcome] <= SAMPLES) samples.push(plan);
      warnings.note(plan.read);
    }
    rowsDone += rows.length;
    if (rowsDone % REPORT_EVERY_ROWS === 0 || rowsDone === current.rowCount) {
      await job.write(async (context) => {
        await saveRejections(context, id, rejections.splice(0));
        await saveImport(context, id, { rowsDone });
      });
    }
    await nextTurn();
  }
  const preview = {
    checkedAt,
    warnings: warnings.list(layout, current),
    unknown: await unknown.list(job, layout),
    reasons: await reasonsOf(job, id),
    samples: await presentSamples(job, type, samples, missing),
    missing: summariseMissing(job, type, missing.all),
    lateCodes: missing.lateCodes,
  };
  // Rows about stored records need no further column, so their own reasons must not be hidden.
  const allRejected = counts.rejected > 0 && counts.rejected === rowsDone && !metStored;
  return { problem: allRejected ? missingColumns(layout) : null, counts, preview };
}
