import { addDays, nameOf, today, valueOf } from '@qmc/contract';
import type { Values } from '@qmc/contract';
import {
  addRecord,
  getRecord,
  invalidField,
  listRecords,
  lockGuard,
  recordsFor,
  recordTypeOf,
  Refusal,
  takeStep,
  withAllRights,
} from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import type * as z from 'zod/mini';
import { certificate, CURRENT, ISSUE_CERTIFICATES, lastDayOf, scheme, seriesOf } from '../../contract';
import type {
  Certificate,
  issueCertificate,
  reissueCertificate,
  renewCertificate,
  Scheme,
} from '../../contract';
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

async function refuseSecond(context: Context, enterpriseId: string, { id, name }: Scheme): Promise<void> {
  const [held] = await currentCertificates(context, enterpriseId, id);
  if (held)
    throw new Refusal(
      409,
      `${held.holderName}已持有“${name}”的${nameOf(certificate, held)}，请对它复评换证，或先注销它`,
    );
}

/** A renewal's term may run on from the end of the one before, if that is near: otherwise terms would pile up. */
function termOf(rules: Scheme, { issuedOn = today(), expiresOn }: Given, previous?: Certificate): Term {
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
  await takeStep(context, certificate, verb, previous, {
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
  await refuseSecond(context, given.enterpriseId, rules);
  return addNumbered(context, rules, draft, reason);
}

async function predecessorFor(
  context: WriteContext,
  verb: 'renew' | 'reissue',
  id: string,
  version: number,
): Promise<[Certificate, Scheme, Holder]> {
  const [previous] = (await recordsFor(
    context,
    certificate,
    verb,
    [{ id, version }],
    ISSUE_CERTIFICATES,
  )) as [Certificate];
  return [
    previous,
    await getRecord(context, scheme, previous.schemeId),
    await holderOf(context, previous.enterpriseId),
  ];
}

function carriedOver({
  level,
  scope,
  agencyId,
  evaluatorId,
}: Certificate): Pick<Certificate, 'level' | 'scope' | 'agencyId' | 'evaluatorId'> {
  return { level, scope, agencyId, evaluatorId };
}

export async function renew(
  context: WriteContext,
  { id, version, reason, ...given }: z.output<typeof renewCertificate.input>,
  more?: Given,
): Promise<Certificate> {
  const [previous, rules, holder] = await predecessorFor(context, 'renew', id, version);
  const term = termOf(rules, given, previous);
  const earliest = previous.changedOn ?? previous.issuedOn;
  if (term.issuedOn < earliest)
    throw invalidField('issuedOn', `发证日期不能早于原证书的上一次变动（${earliest}）`);
  if (previous.status === 'expired') await refuseSecond(context, previous.enterpriseId, rules);
  const draft = { ...carriedOver(previous), ...given, ...more, ...holder, ...term, origin: 'renewed' };
  return replace(
    context,
    'renew',
    previous,
    await addNumbered(context, rules, draft, reason, previous),
    reason,
  );
}

export async function reissue(
  context: WriteContext,
  { id, version, reason, ...given }: z.output<typeof reissueCertificate.input>,
): Promise<Certificate> {
  const [previous, rules, holder] = await predecessorFor(context, 'reissue', id, version);
  if (holder.holderName === previous.holderName && holder.creditCode === previous.creditCode)
    throw new Refusal(409, `企业档案中的名称仍是“${holder.holderName}”，请先在“认证企业管理”中改名，再换证`);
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
}
