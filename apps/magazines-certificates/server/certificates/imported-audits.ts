import { CERTIFICATES_LOCK } from '../../services';
import { permissionOf } from '@qmc/records/contract';
import type { RecordOf, Verb } from '@qmc/records/contract';
import { applyAction, reachedBy } from '@qmc/records/server';
import type { Importer, RecordGuard } from '@qmc/records/server';
import { Refusal, withAllRights } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { certificate, surveillance } from '../../contract';
import type { Certificate } from '../../contract';
import { lastAuditWithout } from './audits';
import { certificateTables } from './tables';

type Audit = RecordOf<typeof surveillance>;

type Audited = Pick<Certificate, 'id' | 'version' | 'unitId' | 'termFrom' | 'expiresOn' | 'lastAuditOn'>;

/** Those of the audits' certificates that the actor may change. */
function certificatesOf(context: Context, audits: readonly Audit[]): Promise<Audited[]> {
  return certificateTables(context)
    .selectFrom('certificate')
    .select(['id', 'version', 'unitId', 'termFrom', 'expiresOn', 'lastAuditOn'])
    .where('id', 'in', ['', ...audits.map(({ certificateId }) => certificateId)])
    .where(reachedBy(context.actor, permissionOf(certificate, 'update'), certificate.name))
    .execute();
}

const latest = (days: (string | null)[]): string | null => days.filter(Boolean).sort().at(-1) ?? null;

async function setLastAudit(
  context: WriteContext,
  audited: Audited,
  lastAuditOn: string | null,
  verb: Verb<typeof certificate>,
): Promise<void> {
  if (lastAuditOn !== audited.lastAuditOn)
    await applyAction(context, certificate, verb, audited, { lastAuditOn });
}

export const auditGuard: RecordGuard = {
  type: surveillance,
  lock: CERTIFICATES_LOCK,
  load: () =>
    Promise.resolve(({ action }) =>
      action === 'import-update'
        ? new Refusal(409, '这一天的监督审核已经登记，内容与表中的不同，且不能通过导入修改')
        : undefined,
    ),
};

/** An audit from before the move counts as one that was recorded here, whatever has become of its certificate since. */
export const auditImporter: Importer = {
  type: surveillance,
  batchRows: 50,
  loadCheck: (context) =>
    Promise.resolve(async (rows) => {
      const audits = rows as unknown as readonly Audit[];
      const certificates = await certificatesOf(context, audits);
      return audits.map(({ certificateId, auditedOn }) => {
        const audited = certificates.find(({ id }) => id === certificateId);
        if (!audited) return { problem: { field: 'certificateId', message: '证书不在您可修改的数据范围内' } };
        const { termFrom, expiresOn } = audited;
        const message = `审核日期不在证书的本周期内（${String(termFrom)} 至 ${expiresOn}）`;
        const isWithin = auditedOn >= String(termFrom) && auditedOn <= expiresOn;
        return isWithin ? {} : { problem: { field: 'auditedOn', message } };
      });
    }),
  async afterAdd(context, rows) {
    const audits = rows as unknown as readonly Audit[];
    for (const audited of await certificatesOf(context, audits)) {
      const own = audits.filter(({ certificateId }) => certificateId === audited.id);
      const ids = own.map(({ id }) => id);
      await certificateTables(context)
        .updateTable('surveillance')
        .set({ unitId: audited.unitId, previousAuditOn: audited.lastAuditOn })
        .where('id', 'in', ids)
        .execute();
      const passed = own.filter(({ result }) => result === 'passed').map(({ auditedOn }) => auditedOn);
      await setLastAudit(context, audited, latest([audited.lastAuditOn, ...passed]), 'import-update-audit');
    }
  },
  async afterUndo(context, rows) {
    const audits = rows as unknown as readonly Audit[];
    for (const audited of await certificatesOf(withAllRights(context), audits)) {
      const last = audits.find(
        (each) => each.certificateId === audited.id && each.auditedOn === audited.lastAuditOn,
      );
      if (last)
        await setLastAudit(context, audited, await lastAuditWithout(context, last), 'import-revert-audit');
    }
  },
};
