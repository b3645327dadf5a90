import { MAX_INVOICE_FILE_BYTES } from '../../contract/limits';
import {
  FILE_SECONDS,
  MAX_PAGES,
  MAX_PIXELS,
  MAX_UNPACKED_BYTES,
  MAX_ZIP_FILES,
  MEGABYTE,
  WORKER_MEMORY_MB,
  ZIP_SECONDS,
} from './limits';

/** `message` names the cause and the way out in Chinese; `english` is one line for the command line. */
export interface FileRefusal {
  message: string;
  english: string;
}

export class Unreadable extends Error {
  constructor(readonly refusal: FileRefusal) {
    super(refusal.english);
  }
}

/** A parser's own error means that the file is damaged. */
export function refusalOf(error: unknown): FileRefusal {
  return error instanceof Unreadable ? error.refusal : refusals.damaged;
}

const ORIGINAL = '请上传发票的 XML、OFD、PDF 原件或照片';
const BY_HAND = '请改用这张发票的其他格式，或手工录入';
const SPLIT = '请解压后分批上传';

function refusal(message: string, english: string): FileRefusal {
  return { message: `${message}。`, english };
}

export const refusals = {
  empty: refusal('文件是空的，请重新下载后再上传', 'The file is empty'),
  tooLarge: refusal(
    `文件超过 ${MAX_INVOICE_FILE_BYTES / MEGABYTE} MB，请拆分或缩小后再上传`,
    `The file is larger than ${MAX_INVOICE_FILE_BYTES / MEGABYTE} MB`,
  ),
  damaged: refusal('文件已损坏或不完整，请重新下载后再上传', 'The file is damaged or incomplete'),
  encrypted: refusal('文件有密码保护，请去掉密码后再上传', 'The file is protected by a password'),
  notAnInvoice: refusal(`这个文件不是发票，${ORIGINAL}`, 'The document is not an invoice'),
  unknownFormat: refusal(
    `这个文件不是发票：无法识别它的格式，${ORIGINAL}`,
    'The file is not an invoice: it is no XML, OFD, PDF, zip or picture',
  ),
  otherArchive: refusal(
    '不支持 RAR 和 7z 压缩包，请解压后上传，或改用 zip',
    'RAR and 7z archives are not read; unpack it, or use zip',
  ),
  otherPicture: refusal(
    '不支持这种图片格式，请另存为 JPG 或 PNG 后再上传',
    'This picture format is not read; save it as JPEG or PNG',
  ),
  entities: refusal(
    'XML 含有 DOCTYPE 或实体声明，发票原件不会有，请重新下载原件',
    'The XML declares a DOCTYPE or entities, which no invoice does',
  ),
  tooComplex: refusal(
    `XML 的元素过多或层级过深，不像是发票，${ORIGINAL}`,
    'The XML has too many elements or levels for an invoice',
  ),
  tooMuchText: refusal(
    `文件里的文字远多于一张发票，${BY_HAND}`,
    'The file holds far more text than an invoice does',
  ),
  unpacksTooLarge: refusal(
    `文件解压后超过 ${MAX_UNPACKED_BYTES / MEGABYTE} MB，${SPLIT}`,
    `The file unpacks to more than the limit of ${MAX_UNPACKED_BYTES / MEGABYTE} MB`,
  ),
  tooManyFiles: refusal(
    `压缩包里的文件超过 ${MAX_ZIP_FILES} 个，${SPLIT}`,
    `The zip holds more than ${MAX_ZIP_FILES} files`,
  ),
  emptyZip: refusal('压缩包里没有文件，请重新下载后再上传', 'The zip holds no files'),
  nestedTooDeep: refusal(
    '压缩包套了两层以上，请解压后再上传',
    'The zip lies more than one level inside another',
  ),
  tooManyPages: refusal(
    `文件超过 ${MAX_PAGES} 页，请拆分后再上传`,
    `The document has more than ${MAX_PAGES} pages`,
  ),
  tooManyPixels: refusal(
    `图片超过 ${MAX_PIXELS / 10_000} 万像素，请缩小后再上传`,
    `The picture has more than ${MAX_PIXELS / 1_000_000} million pixels`,
  ),
  outOfMemory: refusal(
    `读取这个文件超出了内存上限，${BY_HAND}`,
    `Reading the file takes more than the memory limit of ${WORKER_MEMORY_MB} MB`,
  ),
  tooSlow: refusal(
    `${FILE_SECONDS} 秒内未能读完这个文件，${BY_HAND}`,
    `The file could not be read within ${FILE_SECONDS} seconds`,
  ),
  zipTooSlow: refusal(
    `压缩包在 ${ZIP_SECONDS} 秒内未能读完，请单独上传这个文件`,
    `The zip could not be read within ${ZIP_SECONDS} seconds; read this file by itself`,
  ),
};
