import { setImmediate as nextTurn } from 'node:timers/promises';
import { fenOf, formatFen, groupYuan, MAX_PAGE_SIZE } from '@qmc/contract';
import type { InputOf, OutputOf } from '@qmc/contract';
import { assertInScope, getRecord, listRecords, lockGuard } from '@qmc/records/server';
import { announce, audit, countRows, Refusal, route, timestamp, writeRoute } from '@qmc/server-kit';
import type { Feature, Handle, WriteContext } from '@qmc/server-kit';
import { bankApi, COLLECT_DUES, dues, DUES_PAGES, MAX_STATEMENT_BYTES, member, UNPAID } from '../../contract';
import { enter } from '../dues/payments';
import { duesTables } from '../dues/tables';
import { closedLines, IS_OPEN, keepReceipts, linesOf, markReturned, openLines } from './lines';
import { allocate } from './match';
import { readStatement } from './read-statement';

type Confirmed = InputOf<typeof bankApi.confirm>['lines'][number];

async function enterLine(context: WriteContext, { id, memberId, left }: Confirmed): Promise<void> {
  await lockGuard(context, dues);
  const line = await linesOf(context).where('id', '=', id).executeTakeFirst();
  if (!line) throw new Refusal(404, '这笔流水不存在');
  const what = `${line.receivedOn} ${line.payer ?? ''} 的 ${groupYuan(formatFen(line.amount))} 元`;
  if (line.ignoredAt || line.left === 0 || formatFen(line.left) !== left)
    throw new Refusal(409, `${what}刚被处理过，没有再入账`);
  const { name } = await getRecord(context, member, memberId);
  const { content } = await listRecords(context, dues, {
    filters: { memberId, status: [...UNPAID] },
    sort: [{ field: 'year', order: 'asc' }],
    size: MAX_PAGE_SIZE,
  });
  const parts = allocate(
    content.map((bill) => ({ ...bill, balance: fenOf(bill.balance) })),
    line,
  );
  if (parts.length === 0) throw new Refusal(409, `${what}没有入账：“${name}”没有未缴的账单`);
  for (const [{ id: duesId }, fen] of parts) {
    const bill = await getRecord(context, dues, duesId);
    assertInScope(context, dues, COLLECT_DUES, bill);
    await enter(context, bill, 'pay', {
      amount: formatFen(fen),
      paidOn: line.receivedOn,
      payer: line.payer,
      bankLineId: id,
      remark: ['银行流水', line.serial].filter(Boolean).join(' '),
    });
  }
}

/** Each line by itself, so that one which a colleague has taken keeps back no other. */
async function confirm(
  handle: Handle,
  lines: readonly Confirmed[],
): Promise<OutputOf<typeof bankApi.confirm>> {
  const problems: string[] = [];
  for (const line of lines) {
    await handle
      .write((context) => enterLine(context, line))
      .catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        problems.push(error.message);
      });
    await nextTurn();
  }
  return { count: lines.length - problems.length, problems };
}

async function log(context: WriteContext, action: string, summary: string): Promise<void> {
  await audit(context, { action, resource: dues.name, summary });
  await announce(context, dues.name);
}

export const bankStatements: Feature = {
  routes: [
    route(
      bankApi.import,
      async ({ file }, call) => {
        const { receipts, outgoing, warnings } = await readStatement(file.content);
        return call.write(async (context) => {
          const count = await keepReceipts(context, receipts);
          const returned = await markReturned(context, outgoing);
          await log(context, 'import', `导入银行流水“${file.name}”，新增 ${count} 笔收入`);
          return {
            added: count,
            known: receipts.length - count,
            outgoing: outgoing.length,
            warnings: [...returned, ...warnings],
          };
        });
      },
      { body: { maxBytes: MAX_STATEMENT_BYTES, multipart: true } },
    ),
    route(bankApi.selectOpen, (_input, call) => openLines(call)),
    route(bankApi.selectClosed, ({ page }, call) => closedLines(call, page)),
    route(bankApi.confirm, ({ lines }, call) => confirm(call, lines)),
    writeRoute(bankApi.ignore, async (context, { ids, ignored }) => {
      await lockGuard(context, dues);
      const chosen = linesOf(context).where('id', 'in', ids);
      const lines = await (
        ignored ? chosen.where(IS_OPEN) : chosen.where('ignoredAt', 'is not', null)
      ).execute();
      await duesTables(context)
        .updateTable('bankLine')
        .set({ ignoredAt: ignored ? timestamp() : null })
        .where('id', 'in', ['', ...lines.map(({ id }) => id)])
        .execute();
      const total = formatFen(lines.reduce((sum, { left }) => sum + left, 0));
      await log(context, 'update', `${ignored ? '忽略' : '恢复'} ${lines.length} 笔银行流水，共 ${total} 元`);
      return { count: lines.length };
    }),
  ],
  tiles: [
    {
      permission: COLLECT_DUES,
      tiles: async (context) => [
        {
          kind: 'todo',
          label: '待入账的银行流水',
          count: await countRows(linesOf(context).where(IS_OPEN).clearSelect()),
          address: DUES_PAGES.bank,
        },
      ],
    },
  ],
};
