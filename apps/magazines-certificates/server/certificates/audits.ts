import { nameOf, permissionOf, today } from '@qmc/contract';
import {
  addRecord,
  deleteRecords,
  invalidField,
  listRecords,
  recordsFor,
  Refusal,
  takeStep,
  withAllRights,
} from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import type * as z from 'zod/mini';
import { certificate, surveillance } from '../../contract';
import type { Certificate, recordAudit, withdrawAudit } from '../../contract';
import { checkAssessors } from './assessors';

const UPDATE = permissionOf(certificate, 'update');

export async function audit(
  context: WriteContext,
  { id, version, auditedOn = today(), ...found }: z.output<typeof recordAudit.input>,
): Promise<Certificate> {
  const [audited] = (await recordsFor(context, certificate, 'audit', [{ id, version }], UPDATE)) as [
    Certificate,
  ];
  const { termFrom, lastAuditOn, unitId } = audited;
  if (auditedOn < String(termFrom))
    throw invalidField('auditedOn', `审核日期不能早于本周期起始日（${String(termFrom)}）`);
  await checkAssessors(context, found, [auditedOn]);
  const values = { ...found, certificateId: id, auditedOn, previousAuditOn: lastAuditOn };
  const { labels } = await addRecord(context, surveillance, values, { unitId });
  const counts = found.result === 'passed' && auditedOn > (lastAuditOn ?? '');
  return takeStep(context, certificate, 'audit', audited, {
    lastAuditOn: counts ? auditedOn : lastAuditOn,
    note: `${auditedOn} ${String(labels.result)}`,
  });
}

export async function withdrawLastAudit(
  context: WriteContext,
  { records, reason }: z.output<typeof withdrawAudit.input>,
): Promise<{ count: number }> {
  const certificates = await recordsFor(context, certificate, 'withdrawAudit', records, UPDATE);
  for (const each of certificates) {
    const [last] = (
      await listRecords(context, surveillance, { filters: { certificateId: each.id }, size: 1 })
    ).content;
    if (!last) throw new Refusal(409, `${nameOf(certificate, each)}没有登记过监督审核`);
    await deleteRecords(withAllRights(context), surveillance, [last.id]);
    await takeStep(context, certificate, 'withdrawAudit', each, {
      lastAuditOn: last.auditedOn === each.lastAuditOn ? last.previousAuditOn : each.lastAuditOn,
      note: `${last.auditedOn} 的审核，${reason}`,
    });
  }
  return { count: certificates.length };
}
