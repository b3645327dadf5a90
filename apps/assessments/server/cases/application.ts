import { MAX_PAGE_SIZE, today } from '@qmc/contract';
import type { FieldProblem, InputOf } from '@qmc/contract';
import { agency, enterprise } from '@qmc/enterprises-agencies-evaluators/contract';
import {
  certificate,
  CURRENT,
  isHigher,
  isRenewable,
  lastDayOf,
  RUN_ON_MONTHS,
  settingOf,
} from '@qmc/magazines-certificates/contract';
import type { Certificate, scheme } from '@qmc/magazines-certificates/contract';
import { loadApprovals, loadSchemes, obstacleToWorking } from '@qmc/magazines-certificates/services';
import { nameOf } from '@qmc/records/contract';
import { addRecord, getRecord, getRecords, listRecords } from '@qmc/records/server';
import type { RowOf } from '@qmc/records/server';
import { invalidField, withAllRights } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { assessment } from '../../contract';
import type { Assessment, assessmentApi } from '../../contract';
import { isOfAgency } from '../offices';
import { idsOf, tablesOf } from '../tables';

type Application = Pick<Assessment, 'enterpriseId' | 'schemeId' | 'agencyId' | 'kind' | 'level'>;

/** The certificates that each of these enterprises has had under its case's scheme, the latest first. */
export async function loadHoldings(
  context: Context,
  cases: readonly Application[],
): Promise<(each: Application) => Certificate[]> {
  const { content } = await listRecords(withAllRights(context), certificate, {
    filters: { enterpriseId: cases.map(({ enterpriseId }) => enterpriseId).concat('none') },
    sort: [{ field: 'issuedOn', order: 'desc' }],
    size: 50 * MAX_PAGE_SIZE,
  });
  return ({ enterpriseId, schemeId }) =>
    content.filter((each) => each.enterpriseId === enterpriseId && each.schemeId === schemeId);
}

export function currentOf(holdings: readonly Certificate[]): Certificate | undefined {
  return holdings.find(({ status }) => CURRENT.some((each) => each === status));
}

/** What a case is about: the current certificate, or for a renewal or an upgrade one that has just run out. */
function certificateOf({ kind }: Application, holdings: readonly Certificate[]): Certificate | undefined {
  return (
    currentOf(holdings) ??
    holdings.slice(0, 1).find((latest) => ['renewal', 'upgrade'].includes(kind) && isRenewable(latest))
  );
}

/** The day since which a certificate's level has been held without a break. */
function heldSince(held: Certificate, holdings: readonly Certificate[]): string {
  const earlier = holdings[holdings.indexOf(held) + 1];
  const isUnbroken =
    earlier?.level === held.level &&
    ['replaced', 'expired'].includes(earlier.status) &&
    held.issuedOn <= lastDayOf(earlier.expiresOn, RUN_ON_MONTHS);
  return isUnbroken ? heldSince(earlier, holdings) : held.issuedOn;
}

export function problemOfKind(
  application: Application,
  rules: RowOf<typeof scheme>,
  holdings: readonly Certificate[],
): FieldProblem | undefined {
  const { kind, level } = application;
  const held = certificateOf(application, holdings);
  const wrong = (field: 'kind' | 'level', message: string | false): FieldProblem | undefined =>
    message ? { field, message } : undefined;
  if (kind === 'initial')
    return (
      wrong('kind', !!held && `企业已持有该方案的${held.level}证书，请选监督、再评估或升级`) ??
      wrong(
        'level',
        !!rules.entryLevel && isHigher(rules, level, rules.entryLevel) && `初次申请最高为${rules.entryLevel}`,
      )
    );
  if (!held) return wrong('kind', '企业没有该方案的现行证书，请选初次');
  if (kind === 'surveillance')
    return wrong('level', level !== held.level && `监督评估按证书的等级进行，应为${held.level}`);
  if (kind === 'renewal')
    return wrong(
      'level',
      isHigher(rules, level, held.level) && `再评估不能高于现有的${held.level}，申请更高等级请选升级`,
    );
  if (held.status === 'suspended')
    return wrong('kind', `${nameOf(certificate, held)}已暂停，恢复之后才能申请升级`);
  const since = heldSince(held, holdings);
  const months = settingOf(rules, 'holdMonths');
  return (
    wrong('level', !isHigher(rules, level, held.level) && `升级须高于现有的${held.level}`) ??
    wrong(
      'kind',
      today() <= lastDayOf(since, months) &&
        `持有${held.level}满 ${months} 个月才能申请升级，须到 ${lastDayOf(since, months)} 之后`,
    )
  );
}

/** Tells why a case's agency may not take it on today. */
export async function loadAgencyObstacles(
  context: Context,
  cases: readonly Application[],
): Promise<(each: Application) => string | undefined> {
  const ids = idsOf(cases, 'agencyId');
  const [schemes, agencies, unapproved] = [
    await loadSchemes(context),
    await getRecords(context, agency, ids),
    await loadApprovals(context, ids),
  ];
  return ({ agencyId, schemeId, level }) => {
    const [chosen, rules, days] = [
      agencies.find(({ id }) => id === agencyId),
      schemes.get(schemeId),
      [today()],
    ];
    if (!chosen || !rules) return undefined;
    const cause = obstacleToWorking('agencyId', chosen, days) ?? unapproved(agencyId, { rules, level, days });
    return cause && nameOf(agency, chosen) + cause;
  };
}

/** Tells what is wrong with an application, as things stand today. */
export async function loadProblems(
  context: Context,
  cases: readonly Application[],
): Promise<(each: Application) => FieldProblem | undefined> {
  const [schemes, holdingsOf, ofAgency] = [
    await loadSchemes(context),
    await loadHoldings(context, cases),
    await loadAgencyObstacles(context, cases),
  ];
  const listed = await tablesOf(context)
    .selectFrom('approvalEntry as entry')
    .innerJoin('approvalBatch as batch', 'batch.id', 'entry.batchId')
    .select(['entry.enterpriseId', 'batch.schemeId'])
    .where('entry.enterpriseId', 'in', idsOf(cases, 'enterpriseId'))
    .where('entry.status', '=', 'listed')
    .where('entry.deletedAt', 'is', null)
    .execute();
  return (each) => {
    const rules = schemes.get(each.schemeId);
    if (!rules) return undefined;
    const leadsToCertificate = each.kind !== 'surveillance';
    if (leadsToCertificate && rules.status !== 'active')
      return { field: 'schemeId', message: `“${rules.name}”已停用` };
    if (
      leadsToCertificate &&
      listed.some(
        ({ enterpriseId, schemeId }) => enterpriseId === each.enterpriseId && schemeId === each.schemeId,
      )
    )
      return { field: 'enterpriseId', message: '这家企业已在该方案的通过名单中，等待发证' };
    const held = certificateOf(each, holdingsOf(each));
    if (isOfAgency(context, each) && held?.agencyId && held.agencyId !== each.agencyId)
      return { field: 'enterpriseId', message: '这家企业的项目须由协会登记和受理' };
    const message = ofAgency(each);
    return (
      problemOfKind(each, rules, holdingsOf(each)) ?? (message ? { field: 'agencyId', message } : undefined)
    );
  };
}

export async function addCase(
  context: WriteContext,
  values: InputOf<typeof assessmentApi.add>,
): Promise<Assessment> {
  const application = values as Application;
  const { name, creditCode } = await getRecord(context, enterprise, application.enterpriseId);
  const held = certificateOf(application, (await loadHoldings(context, [application]))(application));
  // Added first, so that an unknown level or a second case is named as such.
  const added = await addRecord(context, assessment, {
    ...values,
    name,
    creditCode,
    certificateId: held?.id,
  });
  const problem = (await loadProblems(context, [added]))(added);
  if (problem) throw invalidField(problem.field, problem.message);
  return added;
}
