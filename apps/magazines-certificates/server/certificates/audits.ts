import { today } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import { addRecord, deleteRecords, getRecord, listRecords, rowsFound } from '@qmc/records/server';
import type { ActionRule } from '@qmc/records/server';
import { invalidField, Refusal, withAllRights } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { certificate, scheme, surveillance } from '../../contract';
import type { Certificate } from '../../contract';
import { checkAssessors } from '../../services';
import { certificateTables } from './tables';

export const recordAudit: ActionRule<typeof certificate, 'audit'> = {
  async run(context, { record: { id, schemeId, level, termFrom, lastAuditOn, unitId }, input, save }) {
    const auditedOn = input.auditedOn ?? today();
    if (auditedOn < String(termFrom))
      throw invalidField('auditedOn', `审核日期不能早于本周期起始日（${String(termFrom)}）`);
    await checkAssessors(context, input, {
      rules: await getRecord(context, scheme, schemeId),
      level,
      days: [auditedOn],
    });
    const values = { ...input, certificateId: id, auditedOn, previousAuditOn: lastAuditOn };
    const { labels } = await addRecord(context, surveillance, values, { unitId });
    const counts = input.result === 'passed' && auditedOn > (lastAuditOn ?? '');
    return save({
      lastAuditOn: counts ? auditedOn : lastAuditOn,
      note: `${auditedOn} ${String(labels.result)}`,
    });
  },
};

/**
 * A certificate's last passed audit, once the one that it had has been removed: the latest that remains, or the day
 * that its register gave, unless that was the day of another removed audit.
 */
export async function lastAuditWithout(
  context: Context,
  { certificateId, previousAuditOn }: RecordOf<typeof surveillance>,
): Promise<string | null> {
  const audits = await certificateTables(context)
    .selectFrom('surveillance')
    .select(['auditedOn', 'result', 'previousAuditOn', 'deletedAt'])
    .where('certificateId', '=', certificateId)
    .orderBy('auditedOn', 'desc')
    .execute();
  const before = audits.reduce(
    (day, audit) => (audit.deletedAt && audit.auditedOn === day ? audit.previousAuditOn : day),
    previousAuditOn,
  );
  const passed = audits.find(({ result, deletedAt }) => result === 'passed' && !deletedAt)?.auditedOn ?? '';
  return passed > (before ?? '') ? passed : before;
}

async function loadAudited(context: Context, certificates: readonly Certificate[]): Promise<Set<unknown>> {
  const filters = { certificateId: certificates.map(({ id }) => id) };
  const audits = await rowsFound(context, surveillance, { filters }).select('certificateId').execute();
  return new Set(audits.map(({ certificateId }) => certificateId));
}

/** Withdraws the audit that was recorded last. */
export const withdrawAudit: ActionRule<typeof certificate, 'withdrawAudit'> = {
  may: async ({ load }, record) =>
    (await load(loadAudited)).has(record.id)
      ? undefined
      : new Refusal(409, `${nameOf(certificate, record)}没有登记过监督审核`),
  async run(context, { record: { id, lastAuditOn }, input, save }) {
    const { content } = await listRecords(context, surveillance, { filters: { certificateId: id }, size: 1 });
    const last = content[0] as RecordOf<typeof surveillance>;
    await deleteRecords(withAllRights(context), surveillance, [last.id]);
    await save({
      lastAuditOn: last.auditedOn === lastAuditOn ? await lastAuditWithout(context, last) : lastAuditOn,
      note: `${last.auditedOn} 的审核，${input.reason}`,
    });
  },
};
