import { startOfDay, today } from '@qmc/contract';
import { actingAs, addRecord, DAY, getRecord } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { notice } from '../../contract';
import { deliver } from './deliver';
import { selectTargets } from './delivery-list';
import { saveDraft } from './drafts';
import { addFile } from './files';
import { publish } from './publishing';
import { reject, submit, withdraw } from './review';
import { noticeTables } from './tables';

type Fate = 'published' | 'pinned' | 'withdrawn' | 'scheduled' | 'reviewing' | 'rejected' | 'draft';

const NOTICES: [subject: string, platforms: number, fate: Fate][] = [
  ['缴纳本年度会费', 3, 'pinned'],
  ['举办质量管理小组成果交流会', 2, 'published'],
  ['征求团体标准意见', 1, 'withdrawn'],
  ['开展评审员继续教育', 3, 'published'],
  ['公布认证企业名单', 1, 'published'],
  ['召开理事会', 3, 'scheduled'],
  ['征集质量论文', 2, 'rejected'],
  ['申报质量奖', 3, 'reviewing'],
  ['调整办公时间', 0, 'draft'],
];

const day = (ahead: number): string => today(new Date(Date.now() + ahead * DAY));

function bodyOf(subject: string): string {
  const prose = (text: string): string => `<p style="text-indent:2em">${text}</p>`;
  const row = (tag: string, ...cells: string[]): string =>
    `<tr>${cells.map((cell) => `<${tag}><p>${cell}</p></${tag}>`).join('')}</tr>`;
  return [
    '<p>各会员单位：</p>',
    prose(`现将${subject}的有关事项通知如下。本文是演示用的示例，内容均属虚构。`),
    '<h2>一、时间安排</h2><table><tbody>',
    row('th', '阶段', '截止日期', '负责部门'),
    row('td', '报送材料', day(20), '示例会员部'),
    row('td', '公布结果', day(45), '示例宣传部'),
    '</tbody></table><h2>二、联系方式</h2>',
    prose('如有疑问，请致电 <strong>010-55550200</strong>。'),
    '<p style="text-align:right">示例质量协会</p>',
  ].join('');
}

export async function fillDemo(system: WriteContext & Handle): Promise<void> {
  const editor = await actingAs(system, 'editor');
  const reviewer = await actingAs(system, 'reviewer');
  const { platforms } = await selectTargets(system);
  for (const [index, [subject, reach, fate]] of NOTICES.entries()) {
    const { id } = await addRecord(editor, notice, {
      title: `关于${subject}的通知（示例）`,
      number: `示协〔${day(0).slice(0, 4)}〕${index + 1}号`,
      source: '示例质量协会',
      authorId: editor.actor.id,
    });
    // Spread over the past months, so that there is a trend.
    const writtenOn = day(-2 * (NOTICES.length - 1 - index) ** 2);
    await noticeTables(system)
      .updateTable('notice')
      .set({ createdAt: startOfDay(writtenOn) })
      .where('id', '=', id)
      .execute();
    await saveDraft(editor, { id, revision: 0, body: bodyOf(subject) });
    const file = { name: '示例回执.txt', content: Buffer.from('单位名称：\r\n联系人：\r\n') };
    if (index % 3 === 0) await addFile(editor, { id, file });
    const put = platforms
      .slice(0, reach)
      .flatMap(({ columns }) => columns.slice(0, 1))
      .map((column) => ({ columnId: column.id, pinned: fate === 'pinned' }));
    await deliver(editor, { id, put });

    const latest = async (): Promise<{ records: { id: string; version: number }[] }> => ({
      records: [await getRecord(system, notice, id)],
    });
    if (fate === 'draft') continue;
    await submit(await latest(), editor);
    if (fate === 'reviewing') continue;
    if (fate === 'rejected') await reject({ ...(await latest()), reason: '请补充投稿邮箱' }, reviewer);
    else if (fate === 'scheduled') await publish(reviewer, { ...(await latest()), at: `${day(7)} 09:00` });
    else {
      await publish(reviewer, await latest());
      const publishedAt = `${writtenOn} 09:30`;
      await noticeTables(system).updateTable('notice').set({ publishedAt }).where('id', '=', id).execute();
      if (fate === 'withdrawn') await withdraw({ ...(await latest()), reason: '征求意见已结束' }, reviewer);
    }
  }
  // They would all be dated now, and most tell of what is settled.
  await system.db.deleteFrom('notification').where('address', 'like', '/notice/%').execute();
}
