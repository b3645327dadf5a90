import { splitIds, today } from '@qmc/contract';
import type { Announcement, Block } from '@qmc/notices-banners/services';
import { nameOf, textOf } from '@qmc/records/contract';
import { filesOf, getRecord } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { groupStandard } from '../../contract';
import type { GroupStandard, PublicityType } from '../../contract';
import { dayInWords, periodInWords, titleAround } from '../publicity-wording';
import { publicitiesOf } from './publicity';

/** Each goes on from the standard's name. A decision that has been taken asks for no comments. */
const WORDING: Record<PublicityType, { title: string; news: string; asks?: string }> = {
  project: { title: '立项的公示', news: '的立项情况现予公示，接受社会监督', asks: '对立项有异议' },
  comment: {
    title: '公开征求意见的通知',
    news: '已形成征求意见稿，现公开征求意见',
    asks: '对征求意见稿有修改意见',
  },
  approval: { title: '报批的公示', news: '已形成报批稿，现予公示', asks: '对报批稿有异议' },
  release: { title: '发布的公告', news: '已经本协会批准发布，现予公告' },
  reexamination: {
    title: '复审的公示',
    news: '正在复审，现予公示',
    asks: '对该标准继续有效、修订或废止有意见',
  },
  abolition: { title: '废止的公告', news: '已经废止，现予公告' },
};

/** No more than the public feed shows. */
const FACTS = [
  'name',
  'projectNumber',
  'standardNumber',
  'kind',
  'replaces',
  'effectiveOn',
  'drafters',
  'summary',
] as const;

function contactOf({ contactName, contactPhone, contactEmail }: GroupStandard): Block[] {
  return Object.entries({ 联系人: contactName, 电话: contactPhone, 电子邮箱: contactEmail }).flatMap(
    ([label, text]) => (text ? [{ paragraph: `${label}：${text}` }] : []),
  );
}

export async function announceStandard(context: Context, id: string): Promise<Announcement> {
  const project = await getRecord(context, groupStandard, id);
  const open = (await publicitiesOf(context, id)).find(
    ({ withdrawnOn, endsOn }) => !withdrawnOn && endsOn >= today(),
  );
  if (!open) throw new Refusal(409, `${nameOf(groupStandard, project)}不在公示期内，不能起草公示通知`);
  const { title, news, asks } = WORDING[open.type];
  const files = await filesOf(context, groupStandard, id);
  const attachments = files.filter(({ name }) => splitIds(open.fileIds).includes(name));
  const period = periodInWords(open.startsOn, open.endsOn);
  const term = open.type === 'comment' ? '征求意见期' : asks ? '公示期' : '公告期';
  // A project that was ended before it was published had no standard to abolish.
  const isEnded = open.type === 'abolition' && !project.publishedOn;
  const lead = `团体标准《${project.name}》${isEnded ? '的制修订项目已经终止，现予公告' : news}。`;

  return {
    key: open.id,
    title: titleAround(
      project.name,
      (name) => `关于团体标准《${name}》${isEnded ? '项目终止的公告' : title}`,
    ),
    summary: `${term}为${period}。`,
    expiresOn: open.endsOn,
    blocks: [
      { paragraph: lead + (attachments.length > 0 ? '有关材料见附件。' : '') },
      { heading: '一、标准概况' },
      {
        rows: FACTS.flatMap((name) => {
          const text = textOf(project, name);
          return text ? [[groupStandard.fields[name].label, text]] : [];
        }),
      },
      { heading: `二、${term}` },
      { paragraph: `${period}。` },
      { heading: asks ? '三、反馈方式' : '三、联系方式' },
      {
        paragraph: asks
          ? `任何单位或个人${asks}的，请于${dayInWords(open.endsOn)}前（含当日）以书面形式向本协会提出，写明具体意见和理由，并留下单位名称或姓名、联系方式。`
          : '如有疑问，请与本协会联系。',
      },
      ...contactOf(project),
    ],
    attachments,
  };
}
