import { permissionOf } from '@qmc/records/contract';
import { findRecord } from '@qmc/records/server';
import { findUpload, offerAs, Refusal, sendUpload, withAllRights } from '@qmc/server-kit';
import type { Call, Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import { invoice, reimbursement } from '../../contract';
import type { InvoiceLine } from '../../contract';
import { tablesOf } from '../tables';
import { among, findOriginals, ORIGINAL_RESOURCE, waitingFor } from './store';
import type { StoredOriginal } from './store';

/** Whoever may read a form may read the invoices on it. */
async function mayRead(context: Context, id: string): Promise<boolean> {
  if (await findRecord(context, invoice, { id })) return true;
  const formId = (await findRecord(withAllRights(context), invoice, { id }))?.reimbursementId;
  if (!formId || !context.actor.grants.has(permissionOf(reimbursement, 'view'))) return false;
  return (await findRecord(context, reimbursement, { id: formId })) !== undefined;
}

async function readableOriginal(call: Call, id: string): Promise<StoredOriginal> {
  const entered = sql`${sql.ref('invoiceId')} is not null`;
  const [original] = await findOriginals(
    call,
    sql`${among('id', [id])} and (${entered} or ${waitingFor(call)})`,
  );
  if (original && (original.invoiceId === null || (await mayRead(call, original.invoiceId)))) return original;
  throw new Refusal(404, '文件不存在');
}

export async function readLines(call: Call, id: string): Promise<InvoiceLine[]> {
  await readableOriginal(call, id);
  const row = await tablesOf(call)
    .selectFrom('invoiceOriginal')
    .select('lines')
    .where('id', '=', id)
    .executeTakeFirst();
  return JSON.parse(row?.lines ?? '[]') as InvoiceLine[];
}

export async function sendOriginal(call: Call, id: string): Promise<Buffer> {
  const { uploadName } = await readableOriginal(call, id);
  const upload = uploadName ? await findUpload(call, ORIGINAL_RESOURCE, uploadName) : undefined;
  if (!upload) throw new Refusal(404, '文件不存在');
  const content = await sendUpload(call, upload);
  const isPdf = upload.mediaType === 'application/pdf';
  offerAs(
    call.reply,
    upload.fileName,
    isPdf || upload.mediaType.startsWith('image/') ? 'inline' : 'attachment',
  );
  // The console's policy forbids embedded objects, and a browser's PDF viewer is one.
  if (isPdf) void call.reply.header('content-security-policy', "frame-ancestors 'self'");
  // The right to it may end before a cached copy would.
  void call.reply.header('cache-control', 'no-store');
  return content;
}
