// Who must keep away from a case. No setting lifts these rules.
import { splitIds } from '@qmc/contract';
import { agency, enterprise } from '@qmc/enterprises-agencies-evaluators/contract';
import { folded, getRecords, namesIn, rowsFound } from '@qmc/records/server';
import { withAllRights } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { account } from '@qmc/users-roles/contract';
import { assessment, finding } from '../contract';
import type { Assessment } from '../contract';
import { isOfAgency } from './offices';
import { idsOf, tablesOf } from './tables';

interface Person {
  name: string;
  mobile: string | null;
  otherMobiles?: string | null;
  email: string | null;
}

type Tied = Person & { employer: string | null; tiedEnterpriseIds: string | null };

/** Accounts, evaluators and experts are separate lists. Namesakes count as one person, unless their mobiles differ. */
function isSamePerson(a: Person, b: Person): boolean {
  const contactsOf = ({ mobile, otherMobiles, email }: Person): string[] =>
    [mobile, ...(otherMobiles?.match(/\d{11}/g) ?? []), email?.toLowerCase()].flatMap((each) => each ?? []);
  if (contactsOf(a).some((each) => contactsOf(b).includes(each))) return true;
  return folded(a.name) === folded(b.name) && !(a.mobile && b.mobile);
}

function worksAt({ employer }: Tied, names: readonly string[]): boolean {
  // People add their department to their employer's name.
  return employer !== null && names.some((name) => folded(employer).startsWith(name));
}

interface Ties {
  /** Why an evaluator or expert is too close to the enterprise, as it reads after their name. */
  toEnterprise: (person: Tied, record: Assessment) => string | undefined;
  /** Why an expert may not give an opinion. */
  ofExpert: (person: Tied, record: Assessment) => string | undefined;
  isOnTeam: (person: Person, record: Assessment) => boolean;
}

export async function loadTies(context: Context, cases: readonly Assessment[]): Promise<Ties> {
  const enterprises = await getRecords(context, enterprise, idsOf(cases, 'enterpriseId'));
  const agencies = await getRecords(context, agency, idsOf(cases, 'agencyId'));
  const evaluators = await tablesOf(context)
    .selectFrom('evaluator')
    .select(['id', 'name', 'mobile', 'otherMobiles', 'email'])
    .where('id', 'in', idsOf(cases, 'teamIds'))
    .execute();
  const toEnterprise: Ties['toEnterprise'] = (person, { enterpriseId }) => {
    const names = enterprises
      .filter(({ id }) => id === enterpriseId)
      .flatMap(({ name, formerNames }) => [folded(name), ...namesIn(formerNames ?? '')]);
    if (worksAt(person, names)) return '在申请企业任职';
    return splitIds(person.tiedEnterpriseIds).includes(enterpriseId) ? '与申请企业有利害关系' : undefined;
  };
  const isOnTeam: Ties['isOnTeam'] = (person, { teamIds }) =>
    evaluators.some((each) => splitIds(teamIds).includes(each.id) && isSamePerson(each, person));
  return {
    toEnterprise,
    isOnTeam,
    ofExpert(person, record) {
      if (isOnTeam(person, record)) return '是本项目评估组的成员';
      const names = agencies.filter(({ id }) => id === record.agencyId).map(({ name }) => folded(name));
      return worksAt(person, names) ? '在本项目的评价机构任职' : toEnterprise(person, record);
    },
  };
}

const ASSESSING_VERBS = ['startVisit', 'endVisit', 'confirmCorrection', 'submitReport'];

/** By case: the accounts that recorded its assessment. Until a report is submitted here, whoever imported it is one. */
export async function loadAssessors(
  context: Context,
  cases: readonly Assessment[],
): Promise<(id: string) => string[]> {
  const [db, ids] = [tablesOf(context), idsOf(cases, 'id')];
  const ofCases = await db
    .selectFrom('recordHistory')
    .select(['recordId as id', 'action', 'actorId'])
    .where('resource', '=', assessment.name)
    .where('recordId', 'in', ids)
    .where('action', 'in', [...ASSESSING_VERBS, 'import-add'])
    .execute();
  const ofFindings = await db
    .selectFrom('finding')
    .innerJoin('recordHistory', 'recordHistory.recordId', 'finding.id')
    .select(['assessmentId as id', 'action', 'actorId'])
    .where('resource', '=', finding.name)
    .where('assessmentId', 'in', ids)
    .where((row) =>
      row.or([row('action', 'in', ['close', 'reject']), row.and({ action: 'add', origin: 'team' })]),
    )
    .execute();
  return (id) => {
    const writes = [...ofCases, ...ofFindings].filter((each) => each.id === id);
    const isReported = writes.some(({ action }) => action === 'submitReport');
    return writes.flatMap(({ action, actorId }) =>
      action === 'import-add' && isReported ? [] : (actorId ?? []),
    );
  };
}

/** Tells why the actor may not decide a case. */
export async function loadPartiality(
  context: Context,
  cases: readonly Assessment[],
): Promise<(record: Assessment) => string | undefined> {
  const { actor } = context;
  const [assessorsOf, { isOnTeam }] = [await loadAssessors(context, cases), await loadTies(context, cases)];
  const person = await rowsFound(withAllRights(context), account, {})
    .select(['name', 'mobile', 'email'])
    .where('id', '=', actor.id)
    .$castTo<Person>()
    .executeTakeFirst();
  return (record) => {
    if (!person) return undefined;
    const cause =
      (isOfAgency(context, record) && '您属于本项目的评价机构') ||
      (isOnTeam(person, record) && '您是本项目评估组的成员（手机号、邮箱或姓名相同）') ||
      (assessorsOf(record.id).includes(String(actor.id)) && '本项目的现场评估、不符合项或报告是您登记的');
    return cause ? `${cause}，须由另一人作出决定` : undefined;
  };
}
