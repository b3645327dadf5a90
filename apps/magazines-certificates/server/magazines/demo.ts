import { Readable } from 'node:stream';
import { addDays, today } from '@qmc/contract';
import { applyAction, getRecord, listRecords, setMainFile } from '@qmc/records/server';
import { demoPicture, inNameOf, storePicture } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { COVER, magazine } from '../../contract';
import type { Magazine } from '../../contract';
import { demoPdf } from '../demo-pdf';
import { replaceContents } from './contents';
import { addYear } from './create-year';
import { pdfKind } from './pdf';

const JOURNAL_YEARS = [
  {
    journal: 'electronics',
    frequency: 'bimonthly',
    supplements: 1,
    firstCumulative: 121,
    issn: '0000-0019',
    cn: '00-0001/TN',
  },
  {
    journal: 'international',
    frequency: 'quarterly',
    combined: '3-4',
    firstCumulative: 57,
    issn: '0000-0027',
    cn: '00-0002/F',
  },
];
const ENTRIES = [
  { column: '卷首语', title: '示例：把质量写进每一道工序', author: '示例编辑部', page: 1 },
  { column: '专题', title: '示例：中小企业的质量管理成熟度', author: '示例作者甲', page: 2 },
  { column: '专题', title: '示例：供应链的可靠性评价', author: '示例作者乙', page: 3 },
  { column: '标准动态', title: '示例：本期团体标准一览', author: null, page: 4 },
];
const COLOURS = [
  [0, 102, 190],
  [13, 130, 110],
  [200, 96, 20],
  [110, 70, 170],
  [170, 40, 60],
] as const;

async function complete(context: WriteContext & Handle, issue: Magazine): Promise<Magazine> {
  const { id: recordId, title } = issue;
  const owner = { resource: magazine.name, recordId, picture: COVER, fileName: '封面.png' };
  const cover = demoPicture(
    210,
    285,
    COLOURS[(issue.issue + issue.journal.length) % COLOURS.length] ?? COLOURS[0],
  );
  await storePicture(context, cover, owner, () => Promise.resolve());
  const pdf = demoPdf([
    [String(title), '示例刊物，内容均为虚构'],
    ...ENTRIES.map((entry) => [entry.title, entry.author ?? '', `${entry.column}，第 ${entry.page} 页`]),
  ]);
  const body = Readable.from([pdf])[Symbol.asyncIterator]() as AsyncGenerator<Buffer>;
  await setMainFile(context, magazine, { recordId, fileName: `${String(title)}.pdf` }, body, pdfKind);
  const { version } = await getRecord(context, magazine, recordId);
  return replaceContents(context, { id: recordId, version, entries: ENTRIES, pageOffset: 1 });
}

export async function fillDemo(system: WriteContext & Handle): Promise<void> {
  const context = await inNameOf(system, 'reviewer');
  // Until September, this year's published issues would lie in the future.
  const year = Number(addDays(today(), -244).slice(0, 4));
  for (const request of JOURNAL_YEARS) {
    await addYear(context, { ...request, year, day: 20 });
    const filters = { journal: request.journal, kind: 'regular' };
    const { content } = await listRecords(context, magazine, { filters });
    // The latest waits for its PDF, and the one before it for a reviewer.
    for (const [at, issue] of content.slice(1).entries()) {
      const ready = await complete(context, issue);
      if (at > 0) await applyAction(context, magazine, 'publish', ready);
    }
  }
}
