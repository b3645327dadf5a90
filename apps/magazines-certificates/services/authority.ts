// Who may assess what. Issuing asks this, and so do the assessments that lead to it.
import { nameOf, textOf, valueOf } from '@qmc/records/contract';
import { getRecord, recordTypeOf } from '@qmc/records/server';
import type { RowOf } from '@qmc/records/server';
import { invalidField, registered, withAllRights } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { SqlBool } from 'kysely';
import { isHigher, obstacleToLeading } from '../contract';
import type { Scheme, accreditation } from '../contract';

/** By field: the other domain's record type, and the one status in which it may work. */
export const ASSESSORS = {
  agencyId: { type: 'agency', status: 'normal' },
  evaluatorId: { type: 'evaluator', status: 'registered' },
};

export type AssessorField = keyof typeof ASSESSORS;
type Assessors = Partial<Record<AssessorField, string | null>>;

interface Work {
  rules: Pick<Scheme, 'id' | 'name' | 'levels' | 'leaderGrade'>;
  level: string;
  /** Those on which the assessors must be qualified. */
  days: readonly string[];
}

function obstacleOfDates(what: string, record: object, days: readonly string[]): string | undefined {
  const [from, to] = [valueOf(record, 'validFrom'), valueOf(record, 'validTo')];
  if (to !== null && days.some((day) => to < day)) return `${what}已于 ${to} 到期`;
  return from !== null && days.some((day) => from > day) ? `${what}从 ${from} 才开始` : undefined;
}

/** Why an agency or evaluator is out of standing now, or not qualified on these days, as it reads after its name. */
export function obstacleToWorking(
  field: AssessorField,
  record: object,
  days: readonly string[],
): string | undefined {
  if (valueOf(record, 'status') !== ASSESSORS[field].status)
    return `现为“${String(textOf(record, 'status'))}”`;
  return obstacleOfDates('的资格', record, days);
}

/**
 * True for the rows of `accreditation` that limit their agency. A deleted one does, or withdrawing an agency's last scheme
 * would lift every limit. One whose import was undone does not.
 */
export const IS_RECORDED = sql<SqlBool>`not exists (select 1 from record_history as entry where entry.resource = 'accreditation'
  and entry.record_id = accreditation.id and entry.version = accreditation.version and entry.action = 'import-remove')`;

/** Tells why one of these agencies is not approved for some work, as it reads after its name. One with nothing recorded is approved for all. */
export async function loadApprovals(
  { db }: Context,
  agencyIds: readonly string[],
): Promise<(agencyId: string, work: Work) => string | undefined> {
  const rows = await db
    .withTables<{ accreditation: RowOf<typeof accreditation> }>()
    .selectFrom('accreditation')
    .selectAll()
    .where('agencyId', 'in', ['', ...agencyIds])
    .where(IS_RECORDED)
    .execute();
  return (agencyId, { rules, level, days }) => {
    const own = rows.filter((row) => row.agencyId === agencyId);
    if (own.length === 0) return undefined;
    const approval = own.find(({ schemeId, deletedAt }) => schemeId === rules.id && !deletedAt);
    if (!approval) return `没有“${rules.name}”的认可`;
    if (isHigher(rules, level, approval.highestLevel))
      return `在“${rules.name}”中最高只能评${approval.highestLevel}`;
    return obstacleOfDates(`对“${rules.name}”的认可`, approval, days);
  };
}

/** By field: why the agency or the leader may not be named for this work. */
export async function assessorObstacles(
  context: Context,
  named: Assessors,
  work: Work,
): Promise<Map<AssessorField, string>> {
  const obstacles = new Map<AssessorField, string>();
  for (const field of Object.keys(ASSESSORS) as AssessorField[]) {
    const id = named[field];
    if (!id) continue;
    const type = recordTypeOf(context.catalog, ASSESSORS[field].type);
    const record = await getRecord(withAllRights(context), type, id);
    const standing = obstacleToWorking(field, record, work.days);
    const obstacle =
      standing ??
      (field === 'agencyId'
        ? (await loadApprovals(context, [id]))(id, work)
        : obstacleToLeading(valueOf(record, 'grade') as string | null, work.rules));
    if (obstacle)
      obstacles.set(
        field,
        `${nameOf(type, record)}${obstacle}，请改选其他${type.label}${standing ? '或留空' : ''}`,
      );
  }
  return obstacles;
}

export async function checkAssessors(context: Context, named: Assessors, work: Work): Promise<void> {
  const [first] = await assessorObstacles(context, named, work);
  if (first) throw invalidField(...first);
}

/** Says why an enterprise may not be given a new term of a scheme now. */
type IssuingCheck = (
  context: Context,
  holding: { enterpriseId: string; schemeId: string },
) => Promise<string | undefined>;

export async function obstacleToIssuing(...asked: Parameters<IssuingCheck>): ReturnType<IssuingCheck> {
  for (const check of registered(asked[0].catalog, 'issuingChecks')) {
    const obstacle = await check(...asked);
    if (obstacle) return obstacle;
  }
  return undefined;
}

declare module '@qmc/server-kit' {
  interface Feature {
    /** Asked before a certificate is issued, renewed or upgraded, alone or in a batch. */
    issuingChecks?: readonly IssuingCheck[];
  }
}
