import { addDays, today } from '@qmc/contract';
import { addRecord, attachmentKind, listRecords, recordTypeOf } from '@qmc/records/server';
import { inNameOf, storeFile } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { groupStandard, standardComment } from '../../contract';
import { demoPdf } from '../demo-pdf';
import { publicise } from './publicity';
import { advance } from './stages';

const PATH = ['accept', 'draft', 'solicit', 'review', 'approve', 'publish'] as const;
// The number of steps taken, and how many days ago the last one was.
const PROJECTS = [
  ['示例质量管理成熟度评价准则', 6, 120],
  ['示例服务能力评价规范', 5, 4],
  ['示例电子元器件可靠性试验方法', 3, 36],
  ['示例供应链质量追溯指南', 3, 12],
  ['示例质量数据分类与编码', 2, 20],
  ['示例首席质量官能力要求', 0, 3],
] as const;
const COMMENTS = [
  { commenter: '示例检测中心', clause: '3.1', content: '建议补充“失效”的定义。', handling: 'adopted' },
  {
    commenter: '示例电子有限公司',
    clause: '5.2',
    content: '建议把抽样数量由 20 件改为 10 件。',
    handling: 'rejected',
    grounds: '10 件达不到所需的置信水平。',
  },
  { commenter: '示例大学', clause: '附录A', content: '建议增加一个计算示例。' },
];
const STEP_DAYS = 40;

export async function fillDemo(system: WriteContext & Handle): Promise<void> {
  const context = await inNameOf(system, 'clerk');
  const branches = (await listRecords(context, recordTypeOf(context.catalog, 'branch'), {})).content;
  for (const [index, [name, steps, daysAgo]] of PROJECTS.entries()) {
    const dayOf = (step: number): string => addDays(today(), -daysAgo - (steps - step) * STEP_DAYS);
    let project = await addRecord(context, groupStandard, {
      name,
      projectNumber: steps > 0 ? `SL-${dayOf(1).slice(0, 4)}-00${index + 1}` : null,
      kind: index === 1 ? 'revision' : 'new',
      replaces: index === 1 ? 'T/SL 2—2022' : null,
      drafters: '示例质量管理协会、示例标准化研究院',
      branchId: branches[index % branches.length]?.id,
      summary: `本文件规定了${name.slice(2, -2)}的术语、要求和实施程序。`,
      contactName: '示例秘书处',
      contactEmail: 'standards@example.com',
    });
    const fileName = `${name}（草案）.pdf`;
    const pdf = demoPdf([[name, '示例文件，内容均为虚构']]);
    const owner = { resource: groupStandard.name, recordId: project.id, fileName };
    const fileIds = await storeFile(context, pdf, attachmentKind(fileName, pdf), owner, (_context, file) =>
      Promise.resolve([file.name]),
    );
    for (const [at, verb] of PATH.slice(0, steps).entries()) {
      const day = dayOf(at + 1);
      project = await advance(context, verb, project, {
        happenedOn: day,
        startsOn: day,
        fileIds,
        standardNumber: `T/SL 3—${day.slice(0, 4)}`,
        effectiveOn: addDays(day, 30),
      });
      if (verb !== 'solicit') continue;
      for (const comment of COMMENTS.slice(0, steps === 3 ? 3 : 2))
        await addRecord(context, standardComment, { ...comment, standardId: project.id });
    }
    if (daysAgo < 10) await publicise(context, project, { startsOn: dayOf(steps), fileIds });
  }
}
