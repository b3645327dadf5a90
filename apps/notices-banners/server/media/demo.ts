import { addDays, joinIds, today } from '@qmc/contract';
import type { RecordType } from '@qmc/records/contract';
import { addRecord, attachmentKind, listRecords, runAction, setMainFile } from '@qmc/records/server';
import { demoPicture, inNameOf, storePicture } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { banner, download, friendLink, platform, video } from '../../contract';
import { demoVideo } from './demo-video';
import { placeLinks } from './placements';
import { videoKind } from './video-kind';

type Fill = WriteContext & Handle;

const BANNERS = [
  ['示例质量月活动', 'home', [0, 110, 220], 0],
  ['示例会员大会', 'home', [200, 60, 50], 0],
  ['示例年度培训计划', 'home', [20, 140, 100], 7],
  ['示例入会指南', 'detail', [220, 130, 20], 0],
  ['示例期刊征订', 'detail', [110, 80, 200], 0],
] as const;

const LINKS = [
  ['示例标准信息网', 'standards', '行业机构'],
  ['示例认证查询平台', 'certificates', '行业机构'],
  ['示例计量学会', 'metrology', '兄弟协会'],
  ['示例质量报', 'news', '媒体'],
] as const;

const DOWNLOADS = [
  ['示例入会申请表', '表格', '单位名称,联系人,联系电话'],
  ['示例培训报名表', '表格', '姓名,单位,课程'],
] as const;

async function publishWith(
  context: Fill,
  type: RecordType,
  id: string,
  fileName: string,
  content: Buffer,
): Promise<void> {
  // oxlint-disable-next-line typescript/require-await -- it stands for a request's body
  async function* body(): AsyncGenerator<Buffer> {
    yield content;
  }
  await setMainFile(
    context,
    type,
    { recordId: id, fileName },
    body(),
    type === video ? videoKind : attachmentKind,
  );
  await runAction(context, type, 'publish', { ids: [id] });
}

export async function fillDemo(system: WriteContext & Handle): Promise<void> {
  const context = await inNameOf(system, 'editor');
  const platforms = (await listRecords(context, platform, {})).content.map(({ id }) => id);
  const platformId = platforms.at(-1) ?? '';
  const platformIds = joinIds(platforms) ?? '';

  for (const [index, [title, place, colour, inDays]] of BANNERS.entries()) {
    const startsOn = inDays ? addDays(today(), inDays) : null;
    const url = `https://www.example.com/topics/${index + 1}`;
    const { id } = await addRecord(context, banner, { title, platformId, place, url, startsOn });
    const picture = place === 'home' ? demoPicture(2400, 600, colour) : demoPicture(640, 360, colour);
    await publishWith(context, banner, id, `${title}.png`, picture);
  }

  const linkIds = [];
  for (const [name, host, category] of LINKS)
    linkIds.push(
      (await addRecord(context, friendLink, { name, category, url: `https://${host}.example.org/` })).id,
    );
  await placeLinks(context, { platformId, linkIds: linkIds.slice(0, -1) });

  for (const [title, category, header] of DOWNLOADS) {
    const { id } = await addRecord(context, download, { title, category, platformIds });
    await publishWith(context, download, id, `${title}.csv`, Buffer.from(`\ufeff${header}\r\n`));
  }
  const { id } = await addRecord(context, video, {
    title: '示例质量管理公开课',
    category: '培训',
    platformIds,
  });
  const { film, cover } = await demoVideo();
  const owner = { resource: video.name, recordId: id, picture: 'cover', fileName: '封面.png' };
  await storePicture(context, cover, owner, () => Promise.resolve());
  await publishWith(context, video, id, '示例质量管理公开课.webm', film);
}
