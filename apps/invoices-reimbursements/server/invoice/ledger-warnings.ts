import { fenOf, formatFen } from '@qmc/contract';
import { rowsFound } from '@qmc/records/server';
import type { Context } from '@qmc/server-kit';
import { identityOf, invoice, isRed, tailOf, withoutZeros } from '../../contract';
import type { Invoice, Warning } from '../../contract';
import { IDENTITY, liveInvoices, TAIL } from '../identity';
import { excessOf, loadReversals, reversedAmount } from './reversals';

function neighboursOf({ code, number }: Invoice): string[] {
  if (!/^\d+$/.test(number)) return [];
  return [-1n, 1n].map((step) => identityOf({ code, number: String(BigInt(number) + step) }));
}

/** What only the other invoices show. One outside the reader's scope is not named. */
export async function ledgerWarnings(
  context: Context,
  invoices: readonly Invoice[],
): Promise<(each: Invoice) => Generator<Warning>> {
  const listed = (pick: (each: Invoice) => string | string[]): string[] => ['', ...invoices.flatMap(pick)];
  const rows = liveInvoices(context)
    .select(['id', 'number', 'issueDate', 'sellerName', 'gross', IDENTITY.as('identity')])
    .where('deletedAt', 'is', null);
  const related = await rows.where(IDENTITY, 'in', listed(neighboursOf)).execute();
  const namesakes = await rows.where(TAIL, 'in', listed(tailOf)).execute();
  const reversalOf = await loadReversals(context, invoices);
  const days = listed(({ issueDate }) => issueDate);
  const alike = await rows
    .where('issueDate', 'in', days)
    .where('gross', 'in', [0, ...invoices.map(({ gross }) => fenOf(gross))])
    .execute();

  const ids = ['', ...[...related, ...namesakes, ...alike].map(({ id }) => id)];
  const readable = await rowsFound(context, invoice, {}).select('id').where('id', 'in', ids).execute();
  const named = (other: { id: string; number: string }): string =>
    readable.some(({ id }) => id === other.id) ? `发票“${other.number}”` : '另一张已录入的发票';

  return function* warningsOf(each) {
    const neighbours = neighboursOf(each);
    const next = related.find(({ identity }) => neighbours.includes(identity));
    if (next) yield { kind: 'consecutive', fields: ['number'], message: `与${named(next)}连号` };
    const namesake = namesakes.find(
      ({ id, number }) => id !== each.id && withoutZeros(number) === withoutZeros(each.number),
    );
    if (namesake)
      yield {
        kind: 'lookalike',
        fields: ['number', 'code'],
        message: `与${named(namesake)}号码相同，${each.doubt ? '可能是同一张；核对之前不能通过或付款' : '只有代码不同'}`,
      };
    const twin = alike
      .filter(
        ({ id, issueDate, gross }) =>
          id !== each.id && issueDate === each.issueDate && gross === fenOf(each.gross),
      )
      .find(
        ({ sellerName }) => sellerName === null || each.sellerName === null || sellerName === each.sellerName,
      );
    if (twin)
      yield {
        kind: 'lookalike',
        fields: [],
        message: `${named(twin)}的日期和金额都与这张相同，可能是同一张`,
      };
    const reversal = reversalOf(each);
    const reversed = reversedAmount(reversal);
    const excess = excessOf(reversal);
    if (excess) yield { kind: 'reversed', fields: ['gross'], message: excess };
    else if (!isRed(each) && reversed > 0)
      yield { kind: 'reversed', fields: ['gross'], message: `已被红冲 ${formatFen(reversed)} 元` };
    if (isRed(each) && !reversal.blue)
      yield { kind: 'reversed', fields: ['reversesNumber'], message: '被红冲的发票还没有录入' };
  };
}
