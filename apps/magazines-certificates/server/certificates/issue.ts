import { addDays, MAX_PAGE_SIZE, today } from '@qmc/contract';
import { nameOf, valueOf } from '@qmc/records/contract';
import type { ActionInput, RecordOf, RecordType, Values } from '@qmc/records/contract';
import {
  addRecord,
  applyAction,
  getRecord,
  getRecords,
  listRecords,
  lockGuard,
  obstacle,
  recordTypeOf,
} from '@qmc/records/server';
import type { ActionPage, ActionRule } from '@qmc/records/server';
import { invalidField, Refusal, withAllRights } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import type * as z from 'zod/mini';
import { certificate, CURRENT, lastDayOf, scheme, seriesOf } from '../../contract';
import type { Certificate, issueCertificate, Scheme } from '../../contract';
import { checkAssessors } from './assessors';
import { nextNumber } from './numbers';
import { noteEvent } from './timeline';

const RUN_ON_MONTHS = 6;

type Given = Partial<Values<typeof certificate>>;
type Holder = Pick<Certificate, 'enterpriseId' | 'holderName' | 'creditCode'>;
type Term = Pick<Certificate, 'issuedOn' | 'expiresOn' | 'termFrom' | 'auditWindows'>;
type Draft = Holder & Term & Pick<Certificate, 'level' | 'origin'> & Given;

async function holderOf(context: Context, enterpriseId: string): Promise<Holder> {
  const enterprise = await getRecord(context, recordTypeOf(context.catalog, 'enterprise'), enterpriseId);
  return {
    enterpriseId,
    holderName: String(valueOf(enterprise, 'name')),
    creditCode: valueOf(enterprise, 'creditCode') as string | null,
  };
}

/** An enterprise's valid and suspended certificates of one scheme. Only an import or a merge makes them several. */
export async function currentCertificates(
  context: Context,
  enterpriseId: string,
  schemeId: string,
): Promise<Certificate[]> {
  const filters = { enterpriseId, schemeId, status: [...CURRENT] };
  return (await listRecords(withAllRights(context), certificate, { filters })).content;
}

/** The certificate that ran out within the last months, and that a new one would renew rather than follow. */
export async function lapsedCertificate(
  context: Context,
  enterpriseId: string,
  schemeId: string,
): Promise<Certificate | undefined> {
  const sort = [{ field: 'issuedOn', order: 'desc' } as const];
  const search = { filters: { enterpriseId, schemeId }, sort, size: 1 };
  const [latest] = (await listRecords(withAllRights(context), certificate, search)).content;
  return latest?.status === 'expired' && today() <= lastDayOf(addDays(latest.expiresOn, 1), RUN_ON_MONTHS)
    ? latest
    : undefined;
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

async function addNumbered(
  context: WriteContext,
  rules: Scheme,
  draft: Draft,
  reason: string,
  previous?: Certificate,
): Promise<Certificate> {
  await checkAssessors(context, draft, [draft.issuedOn, today()]);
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
  verb: 'renew' | 'reissue',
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
  const refusal = refusalOfSecond((await currentCertificates(context, given.enterpriseId, rules.id))[0]);
  if (refusal) throw refusal;
  return addNumbered(context, rules, draft, reason);
}

function carriedOver({
  level,
  scope,
  agencyId,
  evaluatorId,
}: Certificate): Pick<Certificate, 'level' | 'scope' | 'agencyId' | 'evaluatorId'> {
  return { level, scope, agencyId, evaluatorId };
}

async function loadCurrent(context: Context, certificates: readonly Certificate[]): Promise<Certificate[]> {
  const enterpriseId = certificates
    .filter(({ status }) => status === 'expired')
    .map((each) => each.enterpriseId);
  const search = { filters: { enterpriseId, status: [...CURRENT] }, size: 10 * MAX_PAGE_SIZE };
  return (await listRecords(withAllRights(context), certificate, search)).content;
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

/** What is not given carries over. */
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
  const level = given.level ?? previous.level;
  const draft = { ...carriedOver(previous), ...given, ...more, ...holder, ...term, level, origin: 'renewed' };
  return replace(
    context,
    'renew',
    previous,
    await addNumbered(context, rules, draft, reason, previous),
    reason,
  );
}

function loadHolders(
  context: Context,
  certificates: readonly Certificate[],
): Promise<RecordOf<RecordType>[]> {
  return getRecords(
    context,
    recordTypeOf(context.catalog, 'enterprise'),
    certificates.map(({ enterpriseId }) => enterpriseId),
  );
}

export const reissue: ActionRule<typeof certificate, 'reissue'> = {
  async may({ load }, { enterpriseId, holderName, creditCode }) {
    const holder = (await load(loadHolders)).find(({ id }) => id === enterpriseId);
    const isSame = holder?.name === holderName && holder.creditCode === creditCode;
    return obstacle(isSame && `企业档案中的名称仍是“${holderName}”，请先在“认证企业管理”中改名，再换证`);
  },
  async run(context, { record: previous, input: { reason, ...given } }) {
    const rules = await getRecord(context, scheme, previous.schemeId);
    const holder = await holderOf(context, previous.enterpriseId);
    const { expiresOn, termFrom, auditWindows, lastAuditOn } = previous;
    const term = { issuedOn: today(), expiresOn, termFrom, auditWindows, lastAuditOn };
    // Nothing was assessed anew, so it stands under the scheme as that was.
    const { schemeName, standard, issuer, certificateTitle, wording } = previous;
    const facts = { schemeName, standard, issuer, certificateTitle, wording };
    const draft = { ...carriedOver(previous), ...given, ...holder, ...term, ...facts, origin: 'reissued' };
    return replace(
      context,
      'reissue',
      previous,
      await addNumbered(context, rules, draft, reason, previous),
      reason,
    );
  },
};
