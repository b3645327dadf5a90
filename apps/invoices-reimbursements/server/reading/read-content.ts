import type { Reading } from '../../contract/reading';
import { openArchive } from './archive';
import { formatOf } from './formats';
import { MAX_HEAD_BYTES, MAX_READ_BYTES } from './limits';
import { readOfd } from './ofd/read-ofd';
import { readPdf } from './pdf/read-pdf';
import { readPicture } from './qr-codes';
import { refusals, Unreadable } from './refusals';
import { unpack } from './unpack';
import type { Answer, Job } from './worker-messages';
import { readInvoiceXml } from './xml/read-invoice-xml';
import { parseXml } from './xml/tree';

/** These are never served under a type that a browser would run. */
function download(extension: string, readings: Reading[]): Answer {
  if (readings.length === 0) throw new Unreadable(refusals.notAnInvoice);
  return { mediaType: 'application/octet-stream', extension, readings };
}

async function readByFormat({ content, mayUnpack }: Job): Promise<Answer> {
  const format = formatOf(content);
  if (format === 'xml') return download('xml', readInvoiceXml(parseXml(content), 'xml'));
  if (format === 'pdf')
    return { mediaType: 'application/pdf', extension: 'pdf', readings: await readPdf(content) };
  if (format !== 'zip') {
    const mediaType = `image/${format === 'jpg' ? 'jpeg' : format}`;
    return { mediaType, extension: format, readings: await readPicture(content) };
  }
  const archive = await openArchive(content);
  if (archive.kind === 'ofd') return download('ofd', await readOfd(archive));
  if (archive.kind === 'office') throw new Unreadable(refusals.notAnInvoice);
  if (!mayUnpack) throw new Unreadable(refusals.nestedTooDeep);
  return { members: await unpack(archive) };
}

const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

export async function readContent(job: Job): Promise<Answer> {
  const answer = await readByFormat(job);
  const readings = 'readings' in answer ? answer.readings : [];
  if (
    bytesOf(readings) > MAX_READ_BYTES ||
    readings.some((each) => bytesOf({ ...each, lines: [] }) > MAX_HEAD_BYTES)
  )
    throw new Unreadable(refusals.tooMuchText);
  return answer;
}
