import { today } from '@qmc/contract';
import { nameOf, permissionOf, textOf, titleOf, valueOf } from '@qmc/records/contract';
import type { Option } from '@qmc/records/contract';
import { getRecord, listRecords, recordTypeOf } from '@qmc/records/server';
import { invalidField, Refusal, withAllRights } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';

const OFFERED = 50;

/** By field: the other domain's record type, and the one status in which it may work. */
const ASSESSORS = {
  agencyId: { type: 'agency', status: 'normal' },
  evaluatorId: { type: 'evaluator', status: 'registered' },
};
type AssessorField = keyof typeof ASSESSORS;

export type Assessors = Partial<Record<AssessorField, string | null>>;

/** Why a record may not be named for work of that day, as it reads after its name. */
function obstacleOf(field: AssessorField, record: object, day: string): string | undefined {
  const [from, to] = [valueOf(record, 'validFrom'), valueOf(record, 'validTo')];
  if (valueOf(record, 'status') !== ASSESSORS[field].status)
    return `现为“${String(textOf(record, 'status'))}”`;
  if (to !== null && to < day) return `的资格已于 ${to} 到期`;
  if (from !== null && from > day) return `的资格从 ${from} 才开始`;
  return undefined;
}

/** Refuses an agency or evaluator that is out of standing now, or was not qualified on each of these days. */
export async function checkAssessors(
  context: Context,
  named: Assessors,
  days: readonly string[],
): Promise<void> {
  for (const field of Object.keys(ASSESSORS) as AssessorField[]) {
    const id = named[field];
    if (!id) continue;
    const type = recordTypeOf(context.catalog, ASSESSORS[field].type);
    const record = await getRecord(withAllRights(context), type, id);
    const [obstacle] = days.flatMap((day) => obstacleOf(field, record, day) ?? []);
    if (obstacle)
      throw invalidField(field, `${nameOf(type, record)}${obstacle}，请改选其他${type.label}或留空`);
  }
}

export async function eligibleAssessors(
  context: Context,
  field: AssessorField,
  keyword?: string,
): Promise<Option[]> {
  const { type: name, status } = ASSESSORS[field];
  const type = recordTypeOf(context.catalog, name);
  if (!context.actor.grants.has(permissionOf(type, 'view')))
    throw new Refusal(403, `您没有“查看${type.label}”的权限`);
  const sort = [{ field: type.title, order: 'asc' } as const];
  const found = [];
  // A filter cannot say "or", and a qualification may have no end.
  for (const validTo of [{ from: today() }, { blank: true } as const]) {
    const { content } = await listRecords(context, type, {
      keyword,
      sort,
      size: OFFERED,
      filters: { status, validTo },
    });
    found.push(...content.filter((record) => !obstacleOf(field, record, today())));
  }
  return found.map((record) => ({
    value: record.id,
    label: titleOf(type, record),
    detail: textOf(record, type.subtitle ?? type.title),
  }));
}
