import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { MAX_ATTACHMENT_BYTES, MAX_ATTACHMENTS } from '@qmc/records/contract';
import { attachmentKind } from '@qmc/records/server';
import type { ImportedFiles } from '@qmc/records/server';
import { invalidField, pictureKind, Refusal } from '@qmc/server-kit';
import type { FileKind } from '@qmc/server-kit';
import { decodeText } from '@qmc/spreadsheet/files';
import type { ZippedFile } from '@qmc/spreadsheet/files';
import { MAX_BODY_LENGTH, MAX_BODY_PICTURES, NOTICE_FILES } from '../../contract';
import { cleanBody } from './clean-body';
import { importedBody } from './imported-body';

const MAX_BODY_FILE_BYTES = 5 * 2 ** 20;
const BODY_FILE = /^(?!.*:\/\/)[^<\n]+\.(html?|txt)$/i;
const DOCUMENT = /^(?!.*:\/\/)[^<\n。，]+\.(docx?|wps|pdf|ofd|rtf)$/i;
const DATA_PICTURE = /^data:image\/\w+;base64,/i;

/** The cells of a row that are no fields of the notice. */
export type ImportedCells = Partial<Record<'body' | 'attachments' | 'cover', string>>;

export interface ImportedFile {
  fileName: string;
  picture?: 'body' | 'cover';
  /** The field whose cell named it. */
  field: string;
  file: Pick<ZippedFile, 'size' | 'read'>;
}

export interface ImportedContent {
  /** Clean, and showing each of the `files` that are its pictures by that one's index. */
  body: string;
  files: ImportedFile[];
  lostPictures: number;
  /** Links to the old site by a path alone, which lead nowhere now. */
  lostLinks: number;
}

function named(files: ImportedFiles, field: string, path: string): ZippedFile {
  const file = files.find(path) ?? files.find(unescape(path));
  if (file) return file;
  throw invalidField(field, `没有找到文件“${path}”，请把它和表格一起打成 zip；同名的文件请写上文件夹`);
}

async function bodyText(cell: string, files: ImportedFiles): Promise<{ text: string; beside?: string }> {
  if (!BODY_FILE.test(cell)) return { text: cell };
  const file = named(files, 'body', cell);
  const text = file.size <= MAX_BODY_FILE_BYTES ? decodeText(await file.read()) : undefined;
  if (text === undefined) throw invalidField('body', `“${cell}”不是 5 MB 以内的文本文件`);
  return { text: text.replaceAll('\0', ''), beside: file.path };
}

/** A name may hold a comma or a 、 itself, so those part a cell only where no file has that name. */
function attachmentsIn(cell: string, files: ImportedFiles): ZippedFile[] {
  return cell
    .split(/[;；|\n]/)
    .flatMap((part) => (files.find(part.trim()) ? part : part.split(/(?<=\.\w{2,4})\s*[,，、]/)))
    .flatMap((path) => (path.trim() ? named(files, 'attachments', path.trim()) : []));
}

/** Throws a refusal that names the field at fault. */
export async function importedContent(cells: ImportedCells, zip: ImportedFiles): Promise<ImportedContent> {
  const files: ImportedFile[] = [];
  const add = (file: ZippedFile, field: string, picture?: ImportedFile['picture']): number => {
    const at = files.findIndex((each) => each.file === file && each.picture === picture);
    return at >= 0 ? at : files.push({ fileName: posix.basename(file.path), picture, field, file }) - 1;
  };
  for (const file of attachmentsIn(cells.attachments ?? '', zip)) add(file, 'attachments');
  if (cells.cover) add(named(zip, 'cover', cells.cover), 'cover', 'cover');

  // Such a file cannot become a body, and its name is none.
  const isDocument = DOCUMENT.test(cells.body ?? '');
  if (isDocument) add(named(zip, 'body', String(cells.body)), 'body');
  const { text, beside } = await bodyText(isDocument ? '' : (cells.body ?? ''), zip);
  const at = (address: string): ZippedFile | undefined =>
    zip.findAddress(unescape(address.replace(/[?#].*/, '')), beside);
  const inline = (src: string): ZippedFile => {
    const content = Buffer.from(src.replace(DATA_PICTURE, ''), 'base64');
    return { path: '图片', size: content.length, read: () => Promise.resolve(content) };
  };
  let [lostPictures, lostLinks] = [0, 0];
  const html = importedBody(text, {
    picture(src) {
      const file = DATA_PICTURE.test(src) ? inline(src) : at(src);
      if (!file) lostPictures += 1;
      return file && NOTICE_FILES + String(add(file, 'body', 'body'));
    },
    isAttached(href) {
      const file = /\.s?html?($|[?#])/i.test(href) ? undefined : at(href);
      if (!file && !/^($|#|\/\/|\w+:)/.test(href)) lostLinks += 1;
      return file !== undefined && add(file, 'body') >= 0;
    },
  });
  const body = cleanBody(html, [...files.keys()].map(String))
    .replace(/<p( [^>]*)?>\s*<\/p>/g, '')
    .trim();
  const count = (picture?: string): number => files.filter((file) => file.picture === picture).length;
  if (body.length > MAX_BODY_LENGTH)
    throw invalidField('body', `正文连同格式超过 ${MAX_BODY_LENGTH / 10_000} 万个字符`);
  if (count('body') > MAX_BODY_PICTURES) throw invalidField('body', `正文图片超过 ${MAX_BODY_PICTURES} 张`);
  if (count() > MAX_ATTACHMENTS) throw invalidField('attachments', `附件超过 ${MAX_ATTACHMENTS} 个`);
  return { body, files, lostPictures, lostLinks };
}

/** Reads a file, and checks it as an upload would be. */
export async function openImported({
  fileName,
  picture,
  field,
  file,
}: ImportedFile): Promise<[Buffer, FileKind]> {
  if (file.size > MAX_ATTACHMENT_BYTES)
    throw invalidField(field, `“${fileName}”超过 ${MAX_ATTACHMENT_BYTES / 2 ** 20} MB`);
  try {
    const content = await file.read();
    return [content, picture ? pictureKind(content) : attachmentKind(fileName, content)];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw invalidField(
      field,
      error.message.includes(fileName) ? error.message : `“${fileName}”：${error.message}`,
    );
  }
}
