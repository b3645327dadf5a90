import { posix } from 'node:path';
import { Refusal } from '@qmc/server-kit';
import type { Handle } from '@qmc/server-kit';
import { openZip } from '@qmc/spreadsheet/files';
import type { ZippedFile } from '@qmc/spreadsheet/files';
import type { RecordType } from '../../contract';
import { groupBy } from './group-by';
import { importFiles, readImportFile } from './import-store';

const MAX_ENTRIES = 10_000;
const MAX_UNPACKED_MB = 300;
const SHEET = /(^|\/)(?!~\$)[^/]+\.(xlsx|xls|et|csv)$/i;

const FAULTS = {
  encrypted: ['压缩包有密码，请去掉密码后重新打包', 'The zip has a password'],
  damaged: ['压缩包已损坏，请重新打包', 'The zip is damaged'],
  tooManyFiles: [`压缩包里超过 ${MAX_ENTRIES} 个文件，请分成几个`, `The zip holds over ${MAX_ENTRIES} files`],
  unpacksTooLarge: [
    `解压后超过 ${MAX_UNPACKED_MB} MB，请分成几个`,
    `The zip unpacks to over ${MAX_UNPACKED_MB} MB`,
  ],
} as const;

const refuse = (fault: keyof typeof FAULTS): Refusal =>
  new Refusal(422, FAULTS[fault][0], { en: FAULTS[fault][1] });

function asDamaged(error: unknown): never {
  throw error instanceof Refusal ? error : refuse('damaged');
}

/** The files that came in one zip with the sheet. */
export interface ImportedFiles {
  /** By its path from the sheet's folder, or else by the end of its path, if only one has that. */
  find(path: string): ZippedFile | undefined;
  /** The same for an address in a page, which may be `beside` another file. The old site had other folders. */
  findAddress(path: string, beside?: string): ZippedFile | undefined;
}

const NO_FILES: ImportedFiles = { find: () => undefined, findAddress: () => undefined };

const keyOf = (path: string): string => path.replaceAll('\\', '/').normalize('NFKC').toLowerCase();
const depthOf = ({ path }: ZippedFile): number => path.split('/').length;

/** Attachments may be sheets too, so it is the one nearest the top. */
function sheetAmong(files: readonly ZippedFile[]): ZippedFile {
  const sheets = files.filter(({ path }) => SHEET.test(path));
  const top = Math.min(...sheets.map(depthOf));
  const [only, ...others] = sheets.filter((each) => depthOf(each) === top);
  if (!only) throw new Refusal(422, '压缩包里没有 Excel 或 CSV 表格', { en: 'The zip holds no sheet' });
  if (others.length === 0) return only;
  const names = [only, ...others].slice(0, 3).map(({ path }) => posix.basename(path));
  throw new Refusal(
    422,
    `压缩包的最外层有几个表格（${names.join('、')}），请只留要导入的那个，其余放进文件夹`,
    {
      en: `The zip has several sheets at its top (${names.join(', ')}); move the attachments into a folder`,
    },
  );
}

function indexOf(files: readonly ZippedFile[], sheet: ZippedFile): ImportedFiles {
  const byName = groupBy(files, ({ path }) => [posix.basename(keyOf(path))]);
  const root = posix.dirname(keyOf(sheet.path));
  const stepsOf = (path: string): string[] =>
    path
      .split('/')
      .filter((step) => /[^.]/.test(step))
      .reverse();
  function find(
    path: string,
    beside: string,
    isOther: (folders: string[]) => boolean,
  ): ZippedFile | undefined {
    const wanted = keyOf(path);
    const named = byName.get(posix.basename(wanted)) ?? [];
    const whole = posix.join(posix.dirname(keyOf(beside)), wanted);
    const steps = stepsOf(wanted);
    const fits = named.map((file) => {
      const own = stepsOf(posix.relative(root, keyOf(file.path)));
      const shared = [...own, ''].findIndex((step, at) => step !== steps[at]);
      return shared === 1 && own[1] && steps[1] && isOther([own[1], steps[1]]) ? 0 : shared;
    });
    const best = Math.max(1, ...fits);
    const [only, another] = named.filter((_file, at) => fits[at] === best);
    return named.find((file) => keyOf(file.path) === whole) ?? (another ? undefined : only);
  }
  return {
    find: (path) => find(path, sheet.path, () => true),
    // 2019/1.png is not the picture at /upload/2016/1.png.
    findAddress: (path, beside = sheet.path) =>
      find(path, beside, (folders) => folders.every((folder) => /\d/.test(folder))),
  };
}

/** An upload's sheet and files. A workbook is a zip too. */
export async function openUpload(
  handle: Handle,
  type: RecordType,
  id: string,
): Promise<{ readSheet(): Promise<Buffer>; files: ImportedFiles }> {
  const read = (): Promise<Buffer> => readImportFile(handle, importFiles.upload(id));
  const alone = { readSheet: read, files: NO_FILES };
  const content = type.importsFiles && (await read());
  if (!content || content.toString('hex', 0, 4) !== '504b0304') return alone;
  const rules = { maxEntries: MAX_ENTRIES, maxUnpackedBytes: MAX_UNPACKED_MB * 2 ** 20, refuse };
  const files = (await openZip(content, rules).catch(asDamaged)).map((file) => ({
    ...file,
    read: () => file.read().catch(asDamaged),
  }));
  if (files.some(({ path }) => ['[Content_Types].xml', 'mimetype'].includes(path))) return alone;
  const sheet = sheetAmong(files);
  return { readSheet: () => sheet.read(), files: indexOf(files, sheet) };
}
