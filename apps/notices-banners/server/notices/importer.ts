import { formatMinute, today } from '@qmc/contract';
import type { FieldReading } from '@qmc/contract';
import { loose } from '@qmc/records/contract';
import { filesOf } from '@qmc/records/server';
import type { Findings, ImportedFiles, Importer } from '@qmc/records/server';
import { forgetUpload, Refusal, storeFile } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { readCell } from '@qmc/spreadsheet';
import { notice, NOTICE_FILES } from '../../contract';
import type { Notice } from '../../contract';
import { columnsOf } from '../sites/tables';
import { isBlank } from './clean-body';
import { revise } from './drafts';
import { takeEdition } from './editions';
import { setFileOrder } from './file-order';
import { importedContent, openImported } from './imported-content';
import type { ImportedCells } from './imported-content';
import { relist } from './listing';
import { storeSearchText } from './search-text';
import { noticeTables } from './tables';

type Imported = Notice & ImportedCells & { platformId?: string; columnName?: string };
type Place = { id: string; name: string; platformId: string };

function readMinute(text: string): FieldReading {
  const [, day = '', hour = '0', minute = '00'] =
    /^(.*?)(?:[ T]+([01]?\d|2[0-3]):([0-5]\d)(?::[\d.]+)?)?$/s.exec(text.normalize('NFKC')) ?? [];
  const { text: date, problem = '应如 2016-03-04 09:30' } = readCell(day, 'date', false);
  if (!date) return { problem: `发布时间：${problem}` };
  const value = `${date} ${hour.padStart(2, '0')}:${minute}`;
  return value <= formatMinute(new Date()) ? { value } : { problem: '发布时间不能晚于现在' };
}

/** The column that a row names, or its platform's first. Without a platform, only a name that one column has. */
function placeFor(
  places: readonly Place[],
  { platformId, columnName }: Imported,
): Place | string | undefined {
  if (!platformId && !columnName) return undefined;
  const offered = places.filter((place) => !platformId || place.platformId === platformId);
  const [first, another] = offered.filter(({ name }) => !columnName || loose(name) === loose(columnName));
  if (another && !platformId) return `几个平台都有栏目“${String(columnName)}”，请选择平台`;
  const names = [...new Set(offered.map(({ name }) => name))].join('、');
  return first ?? `没有栏目“${columnName ?? ''}”，请先在平台中新增它${names && `，或改为：${names}`}`;
}

async function check(places: readonly Place[], row: Imported, zip: ImportedFiles): Promise<Findings> {
  const place = placeFor(places, row);
  if (typeof place === 'string') return { problem: { field: 'columnName', message: place } };
  try {
    const { body, files, lostPictures, lostLinks } = await importedContent(row, zip);
    for (const file of files) await openImported(file);
    const warnings = [
      lostPictures > 0 && '正文里有图片不在压缩包中，没有导入',
      lostLinks > 0 && '正文里有链接指向压缩包中没有的文件或旧网站的页面，只保留了文字',
      isBlank(body) &&
        (files.some(({ field }) => field === 'body') ? '正文填的是文档，已作为附件导入' : '没有正文'),
      !place &&
        row.status === 'published' &&
        '没有选择平台，访客看不到；可以在“核对列”一步（命令行用 --set）为整个文件选一个',
    ];
    return { warnings: warnings.filter((warning) => warning !== false) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { problem: { field: error.details?.fields?.[0]?.field ?? 'body', message: error.message } };
  }
}

/** A notice of an undone import comes back with only what its row now gives. */
async function clear(context: WriteContext, noticeId: string): Promise<void> {
  for (const table of ['editionFile', 'noticeEdition', 'noticeDelivery'] as const)
    await noticeTables(context).deleteFrom(table).where('noticeId', '=', noticeId).execute();
  for (const upload of await filesOf(context, notice, noticeId)) await forgetUpload(context, upload);
}

async function store(
  context: WriteContext & Handle,
  places: readonly Place[],
  row: Imported,
  zip: ImportedFiles,
): Promise<void> {
  const { id: noticeId, publishedAt } = row;
  const tables = noticeTables(context);
  await clear(context, noticeId);
  const { body, files } = await importedContent(row, zip);
  const names: string[] = [];
  for (const file of files) {
    const owner = {
      resource: notice.name,
      recordId: noticeId,
      picture: file.picture,
      fileName: file.fileName,
    };
    const [content, kind] = await openImported(file);
    names.push(await storeFile(context, content, kind, owner, (_context, { name }) => Promise.resolve(name)));
  }
  const picture = new RegExp(`(?<=<img src="${NOTICE_FILES})\\d+`, 'g');
  await revise(
    context,
    noticeId,
    body.replace(picture, (index) => String(names[Number(index)])),
  );
  await setFileOrder(
    context,
    noticeId,
    names.filter((_name, index) => !files[index]?.picture).join() || null,
  );
  const place = placeFor(places, row);
  if (typeof place === 'object')
    await tables
      .insertInto('noticeDelivery')
      .values({ noticeId, platformId: place.platformId, columnId: place.id, pinned: 0 })
      .execute();
  await tables.updateTable('notice').set({ authorId: context.actor.id }).where('id', '=', noticeId).execute();
  if (!publishedAt) return;
  await takeEdition(context, row);
  await storeSearchText(context, noticeId);
  // Statistics and the public page would otherwise date it to the move.
  const at = new Date(`${publishedAt.replace(' ', 'T')}+08:00`).toISOString();
  await tables.updateTable('notice').set({ createdAt: at }).where('id', '=', noticeId).execute();
  await tables.updateTable('noticeEdition').set({ updatedAt: at }).where('noticeId', '=', noticeId).execute();
}

export const noticeImporter: Importer = {
  type: notice,
  batchRows: 10,
  spellings: { publishedAt: readMinute },
  defaults: ({ publishedAt, expiresOn }) => ({
    ...(publishedAt && {
      status: expiresOn && expiresOn < today() ? 'expired' : 'published',
      stage: 'final',
    }),
  }),
  async loadCheck(context, zip) {
    const places = await columnsOf(context).execute();
    return async (rows) => {
      const findings = [];
      for (const row of rows) findings.push(await check(places, row as unknown as Imported, zip));
      return findings;
    };
  },
  async afterAdd(context, rows, zip) {
    const places = await columnsOf(context).execute();
    for (const row of rows) await store(context, places, row as unknown as Imported, zip);
    await relist(
      context,
      rows.map(({ id }) => String(id)),
    );
  },
  /** Withdraws the notices, or restoring one from the recycle bin would publish it. */
  async afterUndo(context, removed) {
    const ids = removed.map(({ id }) => String(id));
    await noticeTables(context)
      .updateTable('notice')
      .set({ status: 'withdrawn' })
      .where('status', '=', 'published')
      .where('id', 'in', ['', ...ids])
      .execute();
    await relist(context, ids);
  },
};
