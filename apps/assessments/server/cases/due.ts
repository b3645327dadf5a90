import { today } from '@qmc/contract';
import type { InputOf, Page } from '@qmc/contract';
import { assessmentDue, certificate, CURRENT, renewalHorizon } from '@qmc/magazines-certificates/contract';
import { permissionOf } from '@qmc/records/contract';
import { getRecords } from '@qmc/records/server';
import { readPage } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { SqlBool } from 'kysely';
import { OPEN } from '../../contract';
import type { DueCertificate, selectDue } from '../../contract';
import { idsOf, tablesOf } from '../tables';

/** An agency's staff, who may not view the register, are told of their own agency's certificates. */
export async function readDue(
  context: Context,
  { certificateId, ...paging }: InputOf<typeof selectDue>,
): Promise<Page<DueCertificate>> {
  const { actor } = context;
  const db = tablesOf(context);
  // One that has passed counts until its certificate is issued.
  const underWay = sql<
    string | null
  >`(select min(assessment.id) from assessment left join approval_entry as entry on entry.id = assessment.entry_id
    where assessment.enterprise_id = certificate.enterprise_id and assessment.scheme_id = certificate.scheme_id and assessment.deleted_at is null
    and (assessment.status in (${sql.join(OPEN)}) or entry.status = 'listed'))`;
  // It may have been put on a list without a case.
  const isListed = sql`exists (select 1 from approval_entry as entry join approval_batch as batch on batch.id = entry.batch_id
    where entry.enterprise_id = certificate.enterprise_id and batch.scheme_id = certificate.scheme_id
    and entry.status = 'listed' and entry.deleted_at is null)`;
  const due = db
    .selectFrom('certificate')
    .select(['id', underWay.as('assessmentId')])
    .where('deletedAt', 'is', null)
    .where('status', 'in', [...CURRENT, 'expired'])
    .where('expiresOn', '>=', today())
    .where((row) => row.or([row('expiresOn', '<=', renewalHorizon()), row('auditDueOn', '<', today())]))
    .$if(!actor.grants.has(permissionOf(certificate, 'view')), (query) =>
      query.where('agencyId', '=', actor.unitId),
    )
    .where(
      certificateId
        ? sql<SqlBool>`certificate.id = ${certificateId}`
        : sql<SqlBool>`${underWay} is null and not ${isListed}`,
    );
  const { content, totalElements } = await readPage(due.orderBy('expiresOn').orderBy('id'), paging);
  const certificates = await getRecords(context, certificate, idsOf(content, 'id'));
  return {
    totalElements,
    content: content.flatMap(({ id, assessmentId }) =>
      certificates
        .filter((each) => each.id === id)
        .map((each) => {
          const { number, holderName, labels, enterpriseId, schemeId, agencyId, level, scope } = each;
          const kind = assessmentDue(each) ?? 'renewal';
          const dueOn = kind === 'renewal' ? each.expiresOn : String(each.auditDueOn);
          return {
            id,
            number,
            holderName,
            schemeName: String(labels.schemeId),
            dueOn,
            assessmentId,
            values: { enterpriseId, schemeId, agencyId, kind, level, scope },
          };
        }),
    ),
  };
}
