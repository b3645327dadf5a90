import { fenOf, formatFen } from '@qmc/contract';
import { rowsFound } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { identityOf, invoice, reversedBy, withoutZeros } from '../../contract';
import type { Invoice, Warning } from '../../contract';
import { IDENTITY, liveInvoices, REVERSED } from './identity';

const MOST_ZEROS = 10;

function neighboursOf({ code, number }: Invoice): string[] {
  if (!/^\d+$/.test(number)) return [];
  return [-1n, 1n].map((step) => identityOf({ code, number: String(BigInt(number) + step) }));
}

/** What only the other invoices show. One outside the reader's scope is not named. */
export async function ledgerWarnings(
  context: Context,
  invoices: readonly Invoice[],
): Promise<(each: Invoice) => Generator<Warning>> {
  const listed = (pick: (each: Invoice) => string | string[] | undefined): string[] => [
    '',
    ...invoices.flatMap((each) => pick(each) ?? []),
  ];
  const rows = liveInvoices(context)
    .select([
      'id',
      'number',
      'issueDate',
      'sellerName',
      'gross',
      IDENTITY.as('identity'),
      REVERSED.as('reversed'),
    ])
    .where('deletedAt', 'is', null);
  const related = await rows
    .where(IDENTITY, 'in', [...listed(neighboursOf), ...listed(reversedBy)])
    .execute();
  const reds = await rows.where(REVERSED, 'in', listed(identityOf)).execute();
  // With any number of leading zeros, spelled out so that the index serves.
  const spellings = listed(({ number }) =>
    Array.from({ length: MOST_ZEROS + 1 }, (_each, zeros) => '0'.repeat(zeros) + withoutZeros(number)),
  );
  const namesakes = await rows.where('number', 'in', spellings).execute();
  const alike = await rows
    .where(
      'issueDate',
      'in',
      listed(({ issueDate }) => issueDate),
    )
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
        message: `与${named(namesake)}号码相同，只有代码不同`,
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
    const reversal = reds
      .filter(({ reversed }) => reversed === identityOf(each))
      .reduce((total, { gross }) => total - gross, 0);
    if (reversal > 0)
      yield { kind: 'reversed', fields: ['gross'], message: `已被红冲 ${formatFen(reversal)} 元` };
    const target = reversedBy(each);
    const blue = related.find(({ identity }) => identity === target);
    if (target !== undefined && (!blue || blue.gross < -fenOf(each.gross))) {
      const message = blue ? '红冲金额大于被红冲发票的价税合计' : '被红冲的发票还没有录入';
      yield { kind: 'reversed', fields: ['reversesNumber'], message };
    }
  };
}
