import { createHash } from 'node:crypto';
import { formatSize } from '@qmc/contract';
import type { UploadedFile } from '@qmc/contract';
import { lockGuard } from '@qmc/records/server';
import { invalidField, newId, Refusal, storeFile, timestamp } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { sql } from 'kysely';
import { invoice, MAX_WAITING_BYTES, MAX_WAITING_FILES, readQrText } from '../../contract';
import type { Reading, Receipt } from '../../contract';
import { readInvoiceFiles } from '../reading/read-invoice-files';
import type { FileOutcome } from '../reading/read-invoice-files';
import { sumOf, tablesOf } from '../tables';
import { headOf, storedReading } from './lines';
import { findOriginals, identityIn, ORIGINAL_RESOURCE, waitingFor } from './store';

export type ReadFile = Extract<FileOutcome, { readings: Reading[] }>;

async function keepWaiting(
  context: WriteContext,
  uploadName: string | null,
  readings: readonly (Reading | null)[],
): Promise<string[]> {
  await lockGuard(context, invoice);
  const waiting = tablesOf(context).selectFrom('invoiceOriginal').where(waitingFor(context));
  const { count, read } = await waiting
    .select([sql<number>`count(*)`.as('count'), sumOf(sql`octet_length(lines)`).as('read')])
    .executeTakeFirstOrThrow();
  if (count + readings.length > MAX_WAITING_FILES)
    throw new Refusal(409, `待录入的文件最多 ${MAX_WAITING_FILES} 个，请先提交或移除一些`);
  const { stored } = await context.db
    .selectFrom('upload')
    .select(sumOf(sql`bytes`).as('stored'))
    .where((row) =>
      row('name', 'in', waiting.select('uploadName').$castTo<{ uploadName: string }>()).or(
        'name',
        '=',
        uploadName ?? '',
      ),
    )
    .executeTakeFirstOrThrow();
  if (stored + read > MAX_WAITING_BYTES)
    throw new Refusal(409, `待录入的文件合计最多 ${formatSize(MAX_WAITING_BYTES)}，请先提交或移除一些`);
  const rows = readings.map((reading) => ({
    id: newId(),
    invoiceId: null,
    uploadName,
    identity: identityIn(reading),
    ...storedReading(reading),
    createdBy: context.actor.id,
    createdAt: timestamp(),
  }));
  await tablesOf(context).insertInto('invoiceOriginal').values(rows).execute();
  return rows.map(({ id }) => id);
}

/** A file that is waiting already is not kept again. */
export async function keepFile(handle: Handle, file: ReadFile): Promise<string[]> {
  const sha256 = createHash('sha256').update(file.content).digest('hex');
  const readings = file.readings.length > 0 ? file.readings : [null];
  const same = await findOriginals(handle, sql`${waitingFor(handle)} and sha256 = ${sha256}`);
  const fresh = readings.filter((reading) => !same.some((kept) => headOf(kept.reading) === headOf(reading)));
  const owner = { resource: ORIGINAL_RESOURCE, recordId: '', fileName: file.name };
  const added =
    fresh.length > 0
      ? await storeFile(handle, file.content, file, owner, (context, { name }) =>
          keepWaiting(context, name, fresh),
        )
      : [];
  return [...same.map(({ id }) => id), ...added];
}

export async function receiveFile(handle: Handle, { name, content }: UploadedFile): Promise<Receipt> {
  const receipt: Receipt = { originalIds: [], refused: [] };
  for (const outcome of await readInvoiceFiles(name, Buffer.from(content))) {
    try {
      if ('refusal' in outcome)
        receipt.refused.push({ fileName: outcome.name, message: outcome.refusal.message });
      else receipt.originalIds.push(...(await keepFile(handle, outcome)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      receipt.refused.push({ fileName: outcome.name, message: error.message });
    }
  }
  return receipt;
}

export async function receiveScan(context: WriteContext, text: string): Promise<Receipt> {
  const reading = readQrText(text);
  if (!reading) {
    const cause = text.normalize('NFKC').includes('01,')
      ? '中的号码或日期不完整，请重新扫描'
      : '不是发票二维码的内容';
    throw invalidField('text', `“${text.slice(0, 60)}”${cause}`);
  }
  const [same] = await findOriginals(context, sql`${waitingFor(context)} and reading = ${headOf(reading)}`);
  return { originalIds: same ? [same.id] : await keepWaiting(context, null, [reading]), refused: [] };
}
