import type { Announcement } from '@qmc/notices-banners/services';
import { nameOf } from '@qmc/records/contract';
import { getRecord } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { approvalBatch } from '../../contract';
import type { Entry } from '../../contract';
import { dayInWords, periodInWords, titleAround } from '../publicity-wording';
import { entriesOf } from './stored';

/** No more than the public feed shows. */
const COLUMNS: [title: string, cell: (entry: Entry) => string | null | undefined][] = [
  ['企业名称', ({ name }) => name],
  ['统一社会信用代码', ({ creditCode }) => creditCode],
  ['等级', ({ level }) => level],
  ['认证范围', ({ scope }) => scope],
  ['评价机构', ({ labels }) => labels.agencyId],
];

export async function announceBatch(context: Context, id: string): Promise<Announcement> {
  const batch = await getRecord(context, approvalBatch, id);
  const { name, labels, status, publicityFrom, publicityTo } = batch;
  if (status !== 'publicity' || !publicityFrom || !publicityTo)
    throw new Refusal(409, `${nameOf(approvalBatch, batch)}不在公示期内，不能起草公示通知`);
  const entries = await entriesOf(context, id);
  if (entries.length === 0) throw new Refusal(409, `${nameOf(approvalBatch, batch)}的企业都已移出名单`);
  const columns = COLUMNS.filter(([, cell]) => entries.some(cell));
  const period = periodInWords(publicityFrom, publicityTo);

  return {
    key: id,
    title: titleAround(name, (cut) => `关于${cut}${cut.endsWith('名单') ? '' : '通过企业名单'}的公示`),
    summary: `${entries.length}家企业通过评价，现予公示。公示期为${period}。`,
    expiresOn: publicityTo,
    blocks: [
      {
        paragraph: `依据“${String(labels.schemeId)}”方案，${name}共有${entries.length}家企业通过评价。现将名单予以公示，接受社会监督。`,
      },
      { heading: '一、公示期' },
      { paragraph: `${period}。` },
      { heading: '二、异议方式' },
      {
        paragraph:
          `任何单位或个人对名单有异议的，请于${dayInWords(publicityTo)}前（含当日）以书面形式向本协会提出，` +
          '写明所涉企业、异议事项和理由，并附证明材料。单位提出的请加盖公章，个人提出的请署真实姓名，并留下联系方式，以便核实和答复。',
      },
      'contact',
      { heading: '三、企业名单' },
      {
        header: ['序号', ...columns.map(([title]) => title)],
        rows: entries.map((entry, index) => [
          String(index + 1),
          ...columns.map(([, cell]) => cell(entry) ?? ''),
        ]),
      },
    ],
    attachments: [],
  };
}
