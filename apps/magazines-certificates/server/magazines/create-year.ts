import { addRecord, lockGuard } from '@qmc/records/server';
import type { Context, WriteContext } from '@qmc/server-kit';
import { magazine } from '../../contract';
import type { YearPlan, YearRequest } from '../../contract';
import { planYear } from './plan-year';
import { magazineTables } from './tables';

export async function previewYear(context: Context, request: YearRequest): Promise<YearPlan> {
  const existing = await magazineTables(context)
    .selectFrom('qualityMagazine')
    .selectAll()
    .where('journal', '=', request.journal)
    .orderBy('year')
    .orderBy('issue')
    .execute();
  return planYear(request, existing);
}

export async function addYear(context: WriteContext, request: YearRequest): Promise<YearPlan> {
  // Before planning, so that the second of two calls finds the first one's issues.
  await lockGuard(context, magazine);
  const plan = await previewYear(context, request);
  const shared = { journal: request.journal, issn: plan.issn, cn: plan.cn };
  for (const issue of plan.issues)
    if (!issue.skipped) await addRecord(context, magazine, { ...issue, ...shared });
  return plan;
}
