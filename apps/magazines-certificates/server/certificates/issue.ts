import { addDays, MAX_PAGE_SIZE, today } from '@qmc/contract';
import type { ListQuery } from '@qmc/contract';
import { nameOf, valueOf } from '@qmc/records/contract';
import type { ActionInput, RecordOf, RecordType, Values } from '@qmc/records/contract';
import {
  addRecord,
  applyAction,
  getRecord,
  getRecords,
  listRecords,
  lockGuard,
  recordTypeOf,
} from '@qmc/records/server';
import type { ActionPage } from '@qmc/records/server';
import { invalidField, Refusal, withAllRights } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import type * as z from 'zod/mini';
import {
  certificate,
  CURRENT,
  isRenewable,
  lastDayOf,
  RUN_ON_MONTHS,
  scheme,
  seriesOf,
} from '../../contract';
import type { Certificate, issueCertificate, Scheme } from '../../contract';
import { checkAssessors, obstacleToIssuing } from '../../services';
import { nextNumber } from './numbers';
import { noteEvent } from './timeline';

export const NO_LEADER = '方案规定了组长的级别，须填写评审组长';

type Given = Partial<Values<typeof certificate>>;
type Holder = Pick<Certificate, 'enterpriseId' | 'holderName' | 'creditCode'>;
type Term = Pick<Certificate, 'issuedOn' | 'expiresOn' | 'termFrom' | 'auditWindows'>;
type Draft = Holder & Term & Pick<Certificate, 'level' | 'origin'> & Given;

export async function holderOf(context: Context, enterpriseId: string): Promise<Holder> {
  const enterprise = await getRecord(context, recordTypeOf(context.catalog, 'enterprise'), enterpriseId);
  return {
    enterpriseId,
    holderName: String(valueOf(enterprise, 'name')),
    creditCode: valueOf(enterprise, 'creditCode') as string | null,
  };
}

/** The enterprises that these records name, by id. */
export async function loadEnterprises(
  context: Context,
  records: readonly { enterpriseId: string }[],
): Promise<Map<string, RecordOf<RecordType>>> {
  const ids = records.map(({ enterpriseId }) => enterpriseId);
  const found = await getRecords(context, recordTypeOf(context.catalog, 'enterprise'), ids);
  return new Map(found.map((each) => [each.id, each]));
}

/** The valid and suspended certificates of an enterprise and scheme. Only an import or a merge makes them several. */
async function currentCertificates(context: Context, holdings: ListQuery['filters']): Promise<Certificate[]> {
  const search = { filters: { ...holdings, status: [...CURRENT] }, size: 10 * MAX_PAGE_SIZE };
  return (await listRecords(withAllRights(context), certificate, search)).content;
}

/** What a new certificate would renew: the current ones, or else one that ran out within the last months. */
export async function renewableCertificates(
  context: Context,
  filters: Pick<Certificate, 'enterpriseId' | 'schemeId'>,
): Promise<Certificate[]> {
  const current = await currentCertificates(context, filters);
  if (current.length > 0) return current;
  const sort = [{ field: 'issuedOn', order: 'desc' } as const];
  const { content } = await listRecords(withAllRights(context), certificate, { filters, sort, size: 1 });
  return content.filter(isRenewable);
}

function refusalOfSecond(held: Certificate | undefined): Refusal | undefined {
  return (
    held &&
    new Refusal(
      409,
      `${held.holderName}已持有“${String(held.labels.schemeId)}”的${nameOf(certificate, held)}，请对它复评换证，或先注销它`,
    )
  );
}

/** A renewal's term may run on from the end of the one before, if that is near: otherwise terms would pile up. */
function termOf(
  rules: Scheme,
  given: Partial<Record<'issuedOn' | 'expiresOn', string | null>>,
  previous?: Certificate,
): Term {
  const [issuedOn, expiresOn] = [given.issuedOn ?? today(), given.expiresOn];
  if (rules.status !== 'active') throw invalidField('schemeId', `${nameOf(scheme, rules)}已停用，不能发证`);
  const usual = lastDayOf(issuedOn, rules.termMonths);
  const runningOn =
    previous &&
    previous.expiresOn <= lastDayOf(issuedOn, RUN_ON_MONTHS) &&
    lastDayOf(addDays(previous.expiresOn, 1), rules.termMonths);
  const latest = runningOn && runningOn > usual ? runningOn : usual;
  if (expiresOn && expiresOn > latest) throw invalidField('expiresOn', `按方案的有效期，最晚到 ${latest}`);
  return { issuedOn, expiresOn: expiresOn ?? usual, termFrom: issuedOn, auditWindows: rules.auditWindows };
}

export async function addNumbered(
  context: WriteContext,
  rules: Scheme,
  draft: Draft,
  reason: string,
  previous?: Certificate,
): Promise<Certificate> {
  await checkAssessors(context, draft, { rules, level: draft.level, days: [draft.issuedOn, today()] });
  const isNewTerm = !['reissued', 'downgraded'].includes(String(draft.origin));
  const inTheWay =
    isNewTerm && (await obstacleToIssuing(context, { enterpriseId: draft.enterpriseId, schemeId: rules.id }));
  if (inTheWay) throw new Refusal(409, inTheWay);
  if (isNewTerm && rules.leaderGrade && !draft.evaluatorId) throw invalidField('evaluatorId', NO_LEADER);
  const number = await nextNumber(context, seriesOf(rules.numberPattern, draft));
  const values = { ...draft, number, schemeId: rules.id, predecessorId: previous?.id };
  // A successor stays with the unit that kept the certificate before it.
  const added = await addRecord(context, certificate, values, previous && { unitId: previous.unitId });
  await noteEvent(context, added, {
    action: 'issue',
    happenedOn: added.issuedOn,
    reason,
    otherId: previous?.id,
  });
  return added;
}

export async function replace(
  context: WriteContext,
  verb: 'renew' | 'reissue' | 'upgrade' | 'downgrade',
  previous: Certificate,
  next: Certificate,
  reason: string,
): Promise<Certificate> {
  const happenedOn = next.issuedOn;
  await applyAction(context, certificate, verb, previous, {
    changedOn: happenedOn,
    note: `换发 ${next.number}，${reason}`,
  });
  await noteEvent(context, previous, { action: verb, happenedOn, reason, otherId: next.id });
  return next;
}

/** `more` holds fields that only another feature of the domain sets. */
export async function issue(
  context: WriteContext,
  { reason, ...given }: z.output<typeof issueCertificate.input>,
  more?: Given,
): Promise<Certificate> {
  await lockGuard(context, certificate);
  const rules = await getRecord(context, scheme, given.schemeId);
  const holder = await holderOf(context, given.enterpriseId);
  const draft = { ...given, ...more, ...holder, ...termOf(rules, given), origin: 'issued' };
  const [held] = await currentCertificates(context, { enterpriseId: given.enterpriseId, schemeId: rules.id });
  const refusal = refusalOfSecond(held);
  if (refusal) throw refusal;
  return addNumbered(context, rules, draft, reason);
}

function loadCurrent(context: Context, certificates: readonly Certificate[]): Promise<Certificate[]> {
  const expired = certificates.filter(({ status }) => status === 'expired');
  return currentCertificates(context, { enterpriseId: expired.map((each) => each.enterpriseId) });
}

export async function mayRenew(
  { load }: ActionPage<typeof certificate>,
  { status, enterpriseId, schemeId }: Certificate,
): Promise<Refusal | undefined> {
  const current = status === 'expired' ? await load(loadCurrent) : [];
  return refusalOfSecond(
    current.find((each) => each.enterpriseId === enterpriseId && each.schemeId === schemeId),
  );
}

/** Starts a new term. What is not given carries over. */
export async function renew(
  context: WriteContext,
  previous: Certificate,
  { reason, ...given }: ActionInput<typeof certificate, 'renew'>,
  more?: Given,
): Promise<Certificate> {
  const rules = await getRecord(context, scheme, previous.schemeId);
  const term = termOf(rules, given, previous);
  const earliest = previous.changedOn ?? previous.issuedOn;
  if (term.issuedOn < earliest)
    throw invalidField('issuedOn', `发证日期不能早于原证书的上一次变动（${earliest}）`);
  const holder = await holderOf(context, previous.enterpriseId);
  const { scope, agencyId, evaluatorId } = previous;
  const level = given.level ?? previous.level;
  const carried = { scope, agencyId, evaluatorId };
  const draft = { ...carried, ...given, ...holder, ...term, level, origin: 'renewed', ...more };
  const next = await addNumbered(context, rules, draft, reason, previous);
  return replace(context, next.origin === 'upgraded' ? 'upgrade' : 'renew', previous, next, reason);
}
