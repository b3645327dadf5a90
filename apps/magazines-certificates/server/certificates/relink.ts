import { nameOf, permissionOf } from '@qmc/contract';
import { findRecord, recordsFor, Refusal, takeStep } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import type * as z from 'zod/mini';
import { certificate } from '../../contract';
import type { Certificate, relinkCertificate } from '../../contract';

/** Its number is taken for good, so deleting it and importing it again would not do. */
export async function relink(
  context: WriteContext,
  { id, version, reason, ...links }: z.output<typeof relinkCertificate.input>,
): Promise<Certificate> {
  const [record] = (await recordsFor(
    context,
    certificate,
    'relink',
    [{ id, version }],
    permissionOf(certificate, 'update'),
  )) as [Certificate];
  if (record.origin !== 'imported' || (await findRecord(context, certificate, { predecessorId: id })))
    throw new Refusal(409, `${nameOf(certificate, record)}是本系统发出的，或已经换证，不能更正`);
  return takeStep(context, certificate, 'relink', record, { ...links, note: reason });
}
