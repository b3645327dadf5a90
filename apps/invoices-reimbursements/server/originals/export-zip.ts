import { PassThrough, Readable } from 'node:stream';
import { datedFileName } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import { rowsToExport } from '@qmc/records/server';
import { audit, offerAs, readUpload, Refusal } from '@qmc/server-kit';
import type { Call, Upload } from '@qmc/server-kit';
import { ZipFile } from 'yazl';
import { invoice, MAX_ZIPPED_INVOICES } from '../../contract';
import type { exportOriginals } from '../../contract';
import { tablesOf } from '../tables';

/** Safe to unpack on Windows too. */
function entryName(taken: Set<string>, folder: string, { fileName }: Upload): string {
  const safe = fileName.replace(/[<>:"/\\|?*\p{Cc}]/gu, '_').replace(/^\.|[. ]$/g, '_');
  let name = `${folder}/${safe}`;
  for (let copy = 2; taken.has(name.toLowerCase()); copy += 1) name = `${folder}/${copy}-${safe}`;
  taken.add(name.toLowerCase());
  return name;
}

async function* contentOf(call: Call, upload: Upload): AsyncGenerator<Buffer> {
  const content = await readUpload(call, upload);
  if (!content) throw new Error(`The stored file ${upload.name} is missing`);
  yield content;
}

/** A folder for each invoice. Files are read one at a time, as the zip is sent. */
export async function zipOriginals(call: Call, request: InputOf<typeof exportOriginals>): Promise<Readable> {
  const invoices = await rowsToExport(call, invoice, request)
    .select(['id', 'code', 'number'])
    .orderBy('id')
    .limit(MAX_ZIPPED_INVOICES + 1)
    .execute();
  if (invoices.length > MAX_ZIPPED_INVOICES)
    throw new Refusal(422, `一次最多导出 ${MAX_ZIPPED_INVOICES} 张发票的原件，请先筛选`);
  const uploads = await tablesOf(call)
    .selectFrom('invoiceOriginal')
    .innerJoin('upload', 'upload.name', 'invoiceOriginal.uploadName')
    .selectAll('upload')
    .select('invoiceId')
    .where('invoiceId', 'in', ['', ...invoices.map(({ id }) => String(id))])
    .orderBy('invoiceOriginal.id')
    .execute();
  if (uploads.length === 0) throw new Refusal(404, '所选的发票都没有原件文件');
  await call.write((context) =>
    audit(context, {
      action: 'export',
      resource: invoice.name,
      summary: `导出 ${invoices.length} 张发票的 ${uploads.length} 个原件`,
    }),
  );

  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const taken = new Set<string>();
  const without: string[] = [];
  for (const { id, code, number } of invoices) {
    const folder = [code, number].filter(Boolean).join('-');
    const own = uploads.filter(({ invoiceId }) => invoiceId === id);
    if (own.length === 0) without.push(folder);
    for (const upload of own) {
      const content = Readable.from(contentOf(call, upload), { objectMode: false }).on('error', (error) =>
        output.destroy(error),
      );
      zip.addReadStream(content, entryName(taken, folder, upload), {
        compress: false,
        mtime: new Date(upload.createdAt),
      });
    }
  }
  if (without.length > 0) zip.addBuffer(Buffer.from(without.join('\r\n')), '没有原件的发票.txt');
  zip.end();
  offerAs(call.reply.type('application/zip'), datedFileName('发票原件', 'zip'), 'attachment');
  return output;
}
