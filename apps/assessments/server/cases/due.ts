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
  const open = sql`from assessment where deleted_at is null and (status in (${sql.join(OPEN)})
    or entry_id in (select id from approval_entry where status = 'listed'))`;
  const underWay = sql<string | null>`(select min(assessment.id) ${open}
    and assessment.enterprise_id = certificate.enterprise_id and assessment.scheme_id = certificate.scheme_id)`;
  // It may have been put on a list without a case. These are gathered once, as few are open and many may be due.
  const inHand = sql`select enterprise_id || ' ' || scheme_id ${open}
    union select entry.enterprise_id || ' ' || batch.scheme_id
    from approval_entry as entry join approval_batch as batch on batch.id = entry.batch_id
    where entry.status = 'listed' and entry.deleted_at is null and entry.enterprise_id is not null`;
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
        : sql<SqlBool>`coalesce(enterprise_id, '') || ' ' || scheme_id not in (${inHand})`,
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
