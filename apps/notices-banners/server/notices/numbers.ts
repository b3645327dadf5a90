import { nameOf } from '@qmc/records/contract';
import { reachedBy } from '@qmc/records/server';
import type { Veto } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { notice, WRITE_NOTICES } from '../../contract';
import { noticeTables } from './tables';

const SERIAL = /\d+(?=\D*$)/;

/** 示协〔2026〕1号, 示协[2026]第01号 and 示协（2026）1 号 are one number. */
function keyOf(number: string): string {
  return number
    .normalize('NFKC')
    .toUpperCase()
    .replace(/\s|第(?=\s*\d)|号$/g, '')
    .replace(/[\p{Ps}\p{Pe}<>]/gu, '|')
    .replace(SERIAL, (digits) => digits.replace(/^0+(?=\d)/, ''));
}

/** As it was typed, with the serial after the highest of its series. */
function nextAfter(number: string, taken: Iterable<string>): string | undefined {
  const seriesOf = (key: string): string => key.replace(SERIAL, '#');
  const series = seriesOf(keyOf(number));
  if (!SERIAL.test(number)) return undefined;
  const highest = [...taken]
    .filter((key) => seriesOf(key) === series)
    .reduce((most, key) => Math.max(most, Number(SERIAL.exec(key)?.[0])), 0);
  return number.replace(SERIAL, (digits) =>
    String(highest + 1).padStart(digits.startsWith('0') ? digits.length : 0, '0'),
  );
}

/** A number is taken by a working copy or by an edition. Notices that shared one before this rule keep it. */
export async function loadNumberVeto(context: Context): Promise<Veto> {
  const rows = await noticeTables(context)
    .selectFrom('notice')
    .leftJoin('noticeEdition as edition', 'edition.noticeId', 'notice.id')
    .select(['id', 'notice.title', 'notice.number', 'edition.number as published'])
    .select(reachedBy(context.actor, WRITE_NOTICES, notice.name).as('isReached'))
    .where('deletedAt', 'is', null)
    .where((row) => row('notice.number', 'is not', null).or('edition.number', 'is not', null))
    .execute();
  let holders: Map<string, { id?: string; name: string }[]> | undefined;
  const hold = (number: string, holder: { id?: string; name: string }): void =>
    void holders?.set(keyOf(number), [...(holders.get(keyOf(number)) ?? []), holder]);
  return ({ before, after }) => {
    const number = after.number?.toString();
    if (!number || after.deletedAt || (before?.number === number && !before.deletedAt)) return undefined;
    if (!holders) {
      holders = new Map();
      for (const row of rows)
        for (const held of new Set([row.number, row.published]))
          if (held) hold(held, { id: row.id, name: row.isReached ? nameOf(notice, row) : '另一条通知' });
    }
    const same = holders.get(keyOf(number)) ?? [];
    const [other] = same.some(({ id }) => id !== undefined && id === after.id) ? [] : same;
    if (!other) {
      hold(number, { id: after.id?.toString(), name: nameOf(notice, after) });
      return undefined;
    }
    const next = nextAfter(number, holders.keys());
    const message = `文号“${number}”已被${other.name}使用${next ? `，下一个可用的是“${next}”` : ''}`;
    return new Refusal(409, message, { reason: 'duplicate', next, fields: [{ field: 'number', message }] });
  };
}
