import { findJob, haltOf, stallOf } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import type { ImportDetail, ImportSummary, RecordType } from '../../contract';
import { headerOf } from './import-columns';
import { fromRow, isExpired, loadImport } from './import-store';
import type { Import } from './import-store';
import { rejectionsOf } from './rejections';

const IMPORTS_LISTED = 20;
const REJECTIONS_SHOWN = 100;

async function summaryOf(context: Context, current: Import): Promise<ImportSummary> {
  const job = await findJob(context, current.id);
  const halted = ['checking', 'writing', 'undoing'].includes(current.state) ? haltOf(job) : null;
  const cause =
    job?.error ??
    stallOf(current.id) ??
    (job?.byCommand ? '运行它的命令停止了' : '服务器停止过，稍后会自动继续');
  return {
    ...current,
    halted,
    resumed: (job?.attempts ?? 0) > 1,
    problem: (halted ? cause : current.problem?.message) ?? null,
    expiresAt: isExpired(current) ? null : current.expiresAt,
  };
}

export async function listImports(context: Context, type: RecordType): Promise<ImportSummary[]> {
  const rows = await context.db
    .selectFrom('recordImport')
    .selectAll()
    .where('createdBy', '=', context.actor.id)
    .where('resource', '=', type.name)
    .where('state', '!=', 'refused')
    .orderBy('id', 'desc')
    .limit(IMPORTS_LISTED)
    .execute();
  return Promise.all(rows.map((row) => summaryOf(context, fromRow(row))));
}

export async function importDetail(
  context: Context,
  type: RecordType,
  id: string,
  rejectionsShown = REJECTIONS_SHOWN,
): Promise<ImportDetail> {
  const current = await loadImport(context, id, type.name);
  const { outline, choices, preview, undo } = current;
  const rejected = await rejectionsOf(context, id, rejectionsShown);
  return {
    ...(await summaryOf(context, current)),
    sheet: outline?.sheet ?? null,
    sheets: outline?.sheets ?? [],
    columns: (outline?.columns ?? []).map((column, index) => ({
      letter: column.letter,
      header: headerOf(column),
      field: choices.fields?.[index] ?? null,
      samples: outline?.samples[index] ?? [],
    })),
    preset: choices.preset ?? {},
    createMissing: choices.createMissing ?? false,
    missing: (preview?.missing ?? []).filter(({ count, created }) => count + created > 0),
    unknown: preview?.unknown ?? [],
    values: choices.values ?? [],
    remembered: choices.remembered ?? false,
    warnings: preview?.warnings ?? [],
    samples: preview?.samples ?? [],
    rejected,
    reasons: preview?.reasons ?? rejected.map((each) => ({ ...each, count: 1, rows: [each.row] })),
    undo,
  };
}
