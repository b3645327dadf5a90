import { setImmediate as nextTurn } from 'node:timers/promises';
import { titleOf } from '@qmc/contract';
import type { ImportSample, RecordType, Rejection } from '@qmc/contract';
import type { Context, WriteContext } from '../context';
import { insertMany } from '../database/insert-many';
import type { RunningJob } from '../jobs/jobs';
import { loadVeto } from '../records/guards';
import { changesOf } from '../records/history';
import { presentChanges } from '../records/present';
import { timestamp } from '../time';
import { addCautions, loadOwnCautions } from './cautions';
import { summariseMissing } from './create-missing';
import { EarlierRows } from './earlier-rows';
import { layoutOf, layoutProblem, missingColumns, skippedColumns } from './import-columns';
import type { Layout } from './import-columns';
import { batchesOf, NO_COUNTS, saveImport } from './import-store';
import type { Import } from './import-store';
import { MissingRecords } from './missing-records';
import { planRows } from './plan-rows';
import type { Accepted } from './plan-rows';
import { readRows } from './read-rows';
import { RejectedKeys } from './rejected-keys';

const SAMPLES = 100;
const ROWS_LISTED = 10;
const WARNINGS_LISTED = 1000;
const REPORT_EVERY_ROWS = 2000;

export function saveRejections(
  { db }: WriteContext,
  importId: string,
  all: readonly Rejection[],
): Promise<void> {
  return insertMany(
    db,
    'importRejection',
    all.map((rejection) => ({ importId, ...rejection })),
  );
}

function listWarnings(
  layout: Layout,
  { outline, rowCount }: Import,
  ofRows: Map<string, number[]>,
): string[] {
  return [
    ...(rowCount === 0 ? ['表头下面没有数据'] : []),
    ...skippedColumns(layout),
    ...[...ofRows].slice(0, WARNINGS_LISTED).map(([message, rows]) => {
      const more = rows.length > ROWS_LISTED ? `等 ${rows.length} 行` : '';
      return `第 ${rows.slice(0, ROWS_LISTED).join('、')} 行${more}：${message}`;
    }),
    ...(ofRows.size > WARNINGS_LISTED ? [`另有 ${ofRows.size - WARNINGS_LISTED} 条提醒没有列出`] : []),
    ...(outline?.remarks ?? []).map(({ row, message }) => (row ? `第 ${row} 行：${message}` : message)),
  ];
}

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
  const layout = layoutOf(type, current);
  const counts = { ...NO_COUNTS };
  await job.write(({ db }) => db.deleteFrom('importRejection').where('importId', '=', id).execute());
  const problem = layoutProblem(layout);
  if (problem) return { problem, counts, preview: null };

  const checkedAt = timestamp();
  const earlier = new EarlierRows(type);
  const missing = new MissingRecords();
  // One for the whole file, as a rule may count the rows that it has let pass.
  const veto = await loadVeto(job, type);
  const addOwnCautions = await loadOwnCautions(job, type);
  const rejectedKeys = new RejectedKeys(type);
  const samples: Accepted[] = [];
  const warnings = new Map<string, number[]>();
  const rejections: Rejection[] = [];
  let rowsDone = 0;
  let metStored = false;
  for await (const rows of batchesOf(job, current)) {
    const reads = readRows(layout, rows);
    const plans = await planRows(job, layout, reads, { earlier, missing, veto });
    metStored ||= plans.some(({ before }) => before);
    const accepted = plans.filter((plan) => plan.outcome !== 'rejected');
    await addCautions(job, type, accepted);
    await addOwnCautions(accepted);
    for (const [index, plan] of plans.entries()) {
      counts[plan.outcome] += 1;
      if (plan.outcome === 'rejected') {
        rejections.push(plan.rejection);
        if (reads[index]) rejectedKeys.remember(reads[index]);
        continue;
      }
      if (plan.outcome === 'created') rejectedKeys.warnIfTaken(plan.read);
      if (counts[plan.outcome] <= SAMPLES) samples.push(plan);
      for (const warning of plan.read.warnings) {
        if (!warnings.has(warning)) warnings.set(warning, []);
        warnings.get(warning)?.push(plan.read.row);
      }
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
    warnings: listWarnings(layout, current, warnings),
    samples: await presentSamples(job, type, samples, missing),
    missing: summariseMissing(job, type, missing.all),
    lateCodes: missing.lateCodes,
  };
  // Rows about stored records need no further column, so their own reasons must not be hidden.
  const allRejected = counts.rejected > 0 && counts.rejected === rowsDone && !metStored;
  return { problem: allRejected ? missingColumns(layout) : null, counts, preview };
}
