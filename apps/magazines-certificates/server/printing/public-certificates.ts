import { formatMinute } from '@qmc/contract';
import { heldSince } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { certificate } from '../../contract';
import type { Certificate, PublicCertificate } from '../../contract';
import { certificateTables } from '../certificates/tables';
import { statusSince } from './sheet-text';

/** What the public may know of the certificates that were found. After a restore, finding none is no answer. */
export async function publicCertificates(
  context: Context,
  records: readonly Certificate[],
): Promise<PublicCertificate[]> {
  const asOf = (await heldSince(context, certificate.name)) ?? null;
  if (records.length === 0 && asOf)
    throw new Refusal(
      503,
      `目前只能查到 ${formatMinute(asOf)} 之前发出的证书，这不表示证书无效。请向发证机构核实。`,
      { en: `Only certificates issued before ${asOf} are known at present` },
    );
  const successors = await certificateTables(context)
    .selectFrom('certificate')
    .select(['id', 'number', 'predecessorId'])
    .where('predecessorId', 'in', ['', ...records.map(({ id }) => id)])
    .where('deletedAt', 'is', null)
    .execute();
  return records.map((record) => {
    const next = successors.find(({ predecessorId }) => predecessorId === record.id);
    const { id, number, status, holderName, creditCode, level, scope, issuedOn, expiresOn, issuer } = record;
    return {
      ...{ id, number, status, holderName, creditCode, level, scope, issuedOn, expiresOn, issuer, asOf },
      statusLabel: String(record.labels.status),
      changedOn: statusSince(record),
      scheme: record.schemeName ?? String(record.labels.schemeId),
      agency: record.agencyName,
      successor: next ? { id: next.id, number: next.number } : null,
    };
  });
}
