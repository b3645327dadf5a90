import { joinIds } from '@qmc/contract';
import { addRecord } from '@qmc/records/server';
import { inNameOf } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { area, column, platform } from '../../contract';

const AREAS = {
  华北: [11, 12, 13, 14, 15],
  华东: [31, 32, 33, 34, 35, 36, 37],
  华南: [44, 45, 46],
  西南: [50, 51, 52, 53, 54],
};

const PLATFORMS = [
  ['示例协会官网', 'www', Object.keys(AREAS), ['通知公告', '协会动态', '政策法规']],
  ['示例华东服务站', 'east', ['华东'], ['通知公告', '地方动态']],
  ['示例华南服务站', 'south', ['华南', '西南'], ['通知公告', '培训信息']],
] as const;

export async function fillDemo(system: WriteContext & Handle): Promise<void> {
  const context = await inNameOf(system, 'reviewer');
  const areaIds = new Map<string, string>();
  for (const [name, codes] of Object.entries(AREAS)) {
    const provinces = codes.map((code) => `${code}0000`).join();
    areaIds.set(name, (await addRecord(context, area, { name, provinces })).id);
  }
  for (const [index, [name, code, areas, columns]] of PLATFORMS.entries()) {
    const { id } = await addRecord(context, platform, {
      name,
      code,
      url: `https://${code}.example.com/`,
      areaIds: joinIds(areas.flatMap((each) => areaIds.get(each) ?? [])),
      contact: '示例编辑',
      landline: `010-5555020${index}`,
      email: `${code}@example.com`,
      icpNumber: `示ICP备0000000${index}号`,
      policeNumber: `示公网安备0000000000000${index}号`,
      address: `示例市示例路 ${index + 1} 号`,
    });
    for (const [at, title] of columns.entries())
      await addRecord(context, column, { name: title, platformId: id, position: (at + 1) * 10 });
  }
}
