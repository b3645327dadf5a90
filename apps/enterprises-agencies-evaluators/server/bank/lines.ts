import { addDays, daysBetween, formatFen } from '@qmc/contract';
import type { Page } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import { lockGuard, reachedBy } from '@qmc/records/server';
import { insertMany, newId, readPage } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { SelectQueryBuilder } from 'kysely';
import { COLLECT_DUES, dues, MAX_STATEMENT_LINES } from '../../contract';
import type { BankLine } from '../../contract';
import { duesTables } from '../dues/tables';
import type { StoredLine } from '../dues/tables';
import { matchLines, plainName } from './match';
import { loadPayers } from './payers';
import type { Receipt } from './read-statement';

const OF_LINE = sql`from dues_payment where dues_payment.bank_line_id = bank_line.id`;

// Worked out on reading, so a reversal puts its line back among those that wait.
const LEFT = sql<number>`cast(bank_line.amount - coalesce((select sum(dues_payment.amount) ${OF_LINE} and dues_payment.status = 'posted'), 0) as bigint)`;

export const IS_OPEN = sql<boolean>`(ignored_at is null and ${LEFT} > 0)`;

type Line = StoredLine & { left: number; entries: number };

/** Those that the actor's scope reaches. */
export function linesOf(context: Context): SelectQueryBuilder<{ bankLine: StoredLine }, 'bankLine', Line> {
  return context.db
    .withTables<{ bankLine: StoredLine }>()
    .selectFrom('bankLine')
    .selectAll()
    .select([LEFT.as('left'), sql<number>`(select count(*) ${OF_LINE})`.as('entries')])
    .where(reachedBy(context.actor, COLLECT_DUES, 'bankLine'));
}

/**
 * Keeps the receipts that no earlier statement had. Two alike in one statement are two, so they are paired off one by
 * one: by serial number, and else with a line where either has none.
 */
export async function keepReceipts(context: WriteContext, receipts: readonly Receipt[]): Promise<number> {
  await lockGuard(context, dues);
  const days = [...new Set(receipts.map(({ receivedOn }) => receivedOn))];
  const keyOf = ({ receivedOn, amount, payer }: Receipt): string =>
    `${receivedOn} ${amount} ${plainName(payer ?? '')}`;
  const unpaired = new Map<string, StoredLine[]>();
  for (const line of await duesTables(context)
    .selectFrom('bankLine')
    .selectAll()
    .where('receivedOn', 'in', ['', ...days])
    .execute())
    unpaired.set(keyOf(line), [...(unpaired.get(keyOf(line)) ?? []), line]);
  const isNew = (receipt: Receipt, fits: (line: StoredLine) => boolean): boolean => {
    const alike = unpaired.get(keyOf(receipt)) ?? [];
    const at = alike.findIndex(fits);
    if (at >= 0) alike.splice(at, 1);
    return at < 0;
  };
  const { unitId, id: createdBy } = context.actor;
  const added = receipts
    .filter((receipt) => isNew(receipt, ({ serial }) => serial === receipt.serial))
    .filter((receipt) => isNew(receipt, ({ serial }) => serial === null || receipt.serial === null))
    .map((receipt) => ({ ...receipt, id: newId(), returnedOn: null, ignoredAt: null, unitId, createdBy }));
  await insertMany(context.db, 'bankLine', added);
  return added.length;
}

// A bank reverses within days, and a refund follows within weeks.
const RETURN_DAYS = 60;

/** Marks the receipts that may have been reversed or refunded. Names those that were entered as dues before. */
export async function markReturned(context: WriteContext, outgoing: readonly Receipt[]): Promise<string[]> {
  const days = outgoing.map(({ receivedOn }) => receivedOn).sort();
  if (!days[0]) return [];
  const keyOf = ({ amount, payer }: Receipt): string => `${amount} ${plainName(payer ?? '')}`;
  const daysOut = new Map<string, string[]>();
  for (const each of outgoing)
    daysOut.set(keyOf(each), [...(daysOut.get(keyOf(each)) ?? []), each.receivedOn]);
  const warnings = [];
  for (const line of await linesOf(context)
    .where('returnedOn', 'is', null)
    .where('receivedOn', '>=', addDays(days[0], -RETURN_DAYS))
    .execute()) {
    const returnedOn = daysOut
      .get(keyOf(line))
      ?.find((day) => day >= line.receivedOn && daysBetween(line.receivedOn, day) <= RETURN_DAYS);
    if (!returnedOn) continue;
    await duesTables(context).updateTable('bankLine').set({ returnedOn }).where('id', '=', line.id).execute();
    if (line.left < line.amount)
      warnings.push(
        `${line.receivedOn} ${line.payer ?? ''} 的 ${formatFen(line.amount)} 元已入账，但 ${returnedOn} 有同样金额退回；是冲正或退款的，请冲销那笔收款`,
      );
  }
  return warnings;
}

function shown(line: Line): Omit<BankLine, 'state' | 'note'> {
  return {
    ...line,
    amount: formatFen(line.amount),
    left: formatFen(line.left),
    memberId: null,
    memberName: null,
  };
}

export async function openLines(context: Context): Promise<BankLine[]> {
  const lines = await linesOf(context)
    .where(IS_OPEN)
    .orderBy('receivedOn')
    .orderBy('id')
    .limit(MAX_STATEMENT_LINES)
    .execute();
  if (!lines[0]) return [];
  const matches = matchLines(
    lines.map((line) => ({ ...line, isTouched: line.entries > 0 })),
    await loadPayers(context, lines[0].receivedOn),
  );
  return lines.map((line, index) => {
    const { payer, isSure, note = null } = matches[index] ?? {};
    return {
      ...shown(line),
      state: isSure ? 'matched' : 'doubtful',
      memberId: payer?.id ?? null,
      memberName: payer?.name ?? null,
      note,
    };
  });
}

export async function closedLines(context: Context, page: number | undefined): Promise<Page<BankLine>> {
  const { content, totalElements } = await readPage(
    linesOf(context)
      .where(sql<boolean>`not ${IS_OPEN}`)
      .orderBy('receivedOn', 'desc')
      .orderBy('id', 'desc'),
    { page },
  );
  const entries = await duesTables(context)
    .selectFrom('duesPayment')
    .innerJoin('member', 'member.id', 'duesPayment.memberId')
    .select(['bankLineId', 'name', 'year'])
    .where('bankLineId', 'in', ['', ...content.map(({ id }) => id)])
    .where('duesPayment.status', '=', 'posted')
    .where(reachedBy(context.actor, permissionOf(dues, 'view'), 'duesPayment'))
    .orderBy('duesPayment.id')
    .execute();
  return {
    totalElements,
    content: content.map((line) => ({
      ...shown(line),
      state: line.left > 0 ? 'ignored' : 'entered',
      note:
        entries
          .flatMap(({ bankLineId, name, year }) => (bankLineId === line.id ? `${name} ${year} 年` : []))
          .join('、') || null,
    })),
  };
}
