import { addDays, startOfDay, today } from '@qmc/contract';
import { addRecord, runAction } from '@qmc/records/server';
import { actingAs } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { notice } from '../../contract';
import { backdatePublishing } from './backdate';
import { selectTargets } from './delivery-list';
import { saveDraft } from './drafts';
import { addFile } from './files';
import { noticeTables } from './tables';

type Fate = 'published' | 'pinned' | 'withdrawn' | 'scheduled' | 'reviewing' | 'rejected' | 'draft';

const NOTICES: [subject: string, platforms: number, fate: Fate, text: string][] = [
  [
    '缴纳本年度会费',
    3,
    'pinned',
    '会员单位每年 2000 元，理事单位 5000 元，常务理事单位 10000 元。汇款时请注明会员编号，协会收款后开具电子票据。',
  ],
  [
    '举办质量管理小组成果交流会',
    2,
    'published',
    '交流会在示例会议中心举行，会期两天。每家单位可推荐两项成果，现场发表不超过十五分钟。',
  ],
  [
    '征求团体标准意见',
    1,
    'withdrawn',
    '起草组已完成征求意见稿。请逐条提出修改意见，并说明理由；逾期未复的，视为无异议。',
  ],
  [
    '开展评审员继续教育',
    3,
    'published',
    '在册评审员每年须完成十六学时。课程在线上进行，考核合格的计入注册档案。',
  ],
  [
    '公布认证企业名单',
    1,
    'published',
    '经现场评审和公示，青岚示例精密机械有限公司、北辰示例软件技术有限公司等单位通过评价，证书有效期三年。',
  ],
  [
    '召开理事会',
    3,
    'scheduled',
    '会议将审议年度工作报告、财务决算和新会员名单。不能到会的理事，请书面委托代表出席。',
  ],
  [
    '征集质量论文',
    2,
    'rejected',
    '论文围绕质量管理的实践与方法，五千字以内，须未公开发表。入选的将在协会期刊上刊登。',
  ],
  [
    '申报质量奖',
    3,
    'reviewing',
    '申报单位须已运行质量管理体系三年以上，且近三年没有重大质量事故。评审不收取费用。',
  ],
  ['调整办公时间', 0, 'draft', '自下月起，办公时间调整为工作日 8:30 至 17:00，午间照常受理证书领取。'],
];

const day = (ahead: number): string => addDays(today(), ahead);

function bodyOf(subject: string, text: string): string {
  const prose = (text: string): string => `<p style="text-indent:2em">${text}</p>`;
  const row = (tag: string, ...cells: string[]): string =>
    `<tr>${cells.map((cell) => `<${tag}><p>${cell}</p></${tag}>`).join('')}</tr>`;
  const schedule = [
    '<table><tbody>',
    row('th', '事项', '日期', '负责部门'),
    row('td', '开始受理', day(-5), '示例会员部'),
    row('td', '截止', day(20), '示例会员部'),
    '</tbody></table>',
  ];
  return [
    '<p>各会员单位：</p>',
    prose(`现将${subject}的有关事项通知如下。本文是演示用的示例，内容均属虚构。`),
    '<h2>一、主要事项</h2>',
    prose(text),
    ...(/缴纳|征|申报|举办/.test(subject) ? schedule : []),
    '<h2>二、联系方式</h2>',
    prose('如有疑问，请致电 <strong>010-55550200</strong>。'),
    '<p style="text-align:right">示例质量协会</p>',
  ].join('');
}

export async function fillDemo(system: WriteContext & Handle): Promise<void> {
  const editor = await actingAs(system, 'editor');
  const reviewer = await actingAs(system, 'reviewer');
  const { platforms } = await selectTargets(system);
  for (const [index, [subject, reach, fate, text]] of NOTICES.entries()) {
    // Spread over the past months, so that there is a trend.
    const writtenOn = day(-2 * (NOTICES.length - 1 - index) ** 2);
    const { id } = await addRecord(editor, notice, {
      title: `关于${subject}的通知（示例）`,
      number: `示协〔${writtenOn.slice(0, 4)}〕${index + 1}号`,
      source: '示例质量协会',
      authorId: editor.actor.id,
    });

    await noticeTables(system)
      .updateTable('notice')
      .set({ createdAt: startOfDay(writtenOn) })
      .where('id', '=', id)
      .execute();
    await saveDraft(editor, { id, revision: 0, body: bodyOf(subject, text) });
    const file = { name: '示例回执.txt', content: Buffer.from('单位名称：\r\n联系人：\r\n') };
    if (index % 3 === 0) await addFile(editor, { id, file });
    const put = platforms
      .slice(0, reach)
      .flatMap(({ columns }) => columns.slice(0, 1))
      .map((column) => ({ columnId: column.id, pinned: fate === 'pinned' }));
    await runAction(editor, notice, 'deliver', { id, put });

    const ids = [id];
    if (fate === 'draft') continue;
    await runAction(editor, notice, 'submit', { ids });
    if (fate === 'reviewing') continue;
    if (fate === 'rejected') await runAction(reviewer, notice, 'reject', { ids, reason: '请补充投稿邮箱' });
    else if (fate === 'scheduled')
      await runAction(reviewer, notice, 'publish', { ids, at: `${day(7)} 09:00` });
    else {
      await runAction(reviewer, notice, 'publish', { ids });
      await backdatePublishing(system, id, writtenOn);
      if (fate === 'withdrawn')
        await runAction(reviewer, notice, 'withdraw', { ids, reason: '征求意见已结束' });
    }
  }
  // They would all be dated now, and most tell of what is settled.
  await system.db.deleteFrom('notification').where('address', 'like', '/notice/%').execute();
}
