import { creditCodeProblem, fenOf, formatFen, today } from '@qmc/contract';
import { DAY } from '@qmc/server-kit';
import {
  DEFAULT_CLAIM_DAYS,
  failedVerification,
  invoice,
  mergeReadings,
  MOST_TRUSTED_FIRST,
} from '../../contract';
import type { Invoice, Reading, Warning } from '../../contract';
import type { LineSums } from '../originals/lines';
import { conflictsOf, READ_FIELDS, readingsOf, sameText } from '../originals/read-values';
import type { StoredOriginal } from '../originals/store';

export interface Buyer {
  name: string;
  taxId: string | null;
  claimDays: number | null;
}

function* ofBuyer({ buyerName, buyerTaxId }: Invoice, ours: Buyer): Generator<Warning> {
  if (buyerName !== null && !sameText(buyerName, ours.name))
    yield { kind: 'buyer', fields: ['buyerName'], message: `购买方是“${buyerName}”，不是“${ours.name}”` };
  else if (buyerTaxId !== null && ours.taxId !== null && !sameText(buyerTaxId, ours.taxId))
    yield { kind: 'buyer', fields: ['buyerTaxId'], message: `购买方税号不是“${ours.name}”的 ${ours.taxId}` };
  else if (buyerName === null && buyerTaxId === null)
    yield { kind: 'buyer', fields: ['buyerName'], message: '没有填写购买方，请对照原件核对抬头' };
}

function* ofDate({ issueDate, createdAt }: Invoice, { claimDays }: Buyer): Generator<Warning> {
  // To the day of entry: time spent in the queue is not the claimant's delay.
  const age = Math.round((Date.parse(today(new Date(createdAt))) - Date.parse(issueDate)) / DAY);
  const limit = claimDays ?? DEFAULT_CLAIM_DAYS;
  const fields = ['issueDate'];
  if (age < 0) yield { kind: 'date', fields, message: '开票日期晚于录入当天' };
  if (age > limit)
    yield { kind: 'date', fields, message: `录入时已开票 ${age} 天，超过 ${limit} 天的报销期限` };
}

function* ofSums({ net, tax, gross }: Reading, lines: LineSums | null | undefined): Generator<Warning> {
  const sums = (fields: string[], message: string): Warning => ({ kind: 'sums', fields, message });
  if (net !== null && tax !== null && gross !== null && fenOf(net) + fenOf(tax) !== fenOf(gross))
    yield sums(['gross'], `原件的金额 ${net} 加税额 ${tax} 不等于价税合计 ${gross}`);
  const listed = lines?.amount ?? null;
  if (net !== null && listed !== null && listed !== fenOf(net))
    yield sums(['net'], `原件各行金额合计 ${formatFen(listed)}，与金额 ${net} 不符`);
  if (lines?.missesRate) yield sums(['tax'], `原件第 ${lines.missesRate} 行的税额不等于金额乘税率`);
}

function* ofOriginals(each: Invoice, originals: readonly StoredOriginal[]): Generator<Warning> {
  if (originals.every(({ fileName }) => fileName === null))
    yield { kind: 'original', fields: [], message: '没有原件文件，请核对纸质发票' };
  const readings = readingsOf(originals);
  if (readings.length === 0) return;
  const merged = mergeReadings(readings);
  for (const name of READ_FIELDS) {
    const [read, typed] = [merged.reading[name], each[name]];
    if (read === null || sameText(read, typed ?? '')) continue;
    const message = `${invoice.fields[name].label}${typed === null ? '没有填写' : `填的是“${typed}”`}，原件是“${read}”`;
    yield { kind: 'differs', fields: [name], message };
  }
  for (const message of conflictsOf(merged)) yield { kind: 'differs', fields: [], message };
  const itemised = MOST_TRUSTED_FIRST.flatMap((source) =>
    originals.filter(({ reading, lineSums }) => lineSums && reading?.source === source),
  );
  yield* ofSums(merged.reading, itemised[0]?.lineSums);
}

/** What an invoice and its originals show by themselves. */
export function* ownWarnings(
  each: Invoice,
  originals: readonly StoredOriginal[],
  ours: Buyer | undefined,
): Generator<Warning> {
  if (failedVerification(each))
    yield {
      kind: 'verification',
      fields: ['verification'],
      message: `查验结果是“${String(each.labels.verification)}”`,
    };
  if (ours) yield* ofBuyer(each, ours);
  if (ours) yield* ofDate(each, ours);
  yield* ofOriginals(each, originals);
  // Older tax ids have 15 or 20 characters, and no check digit.
  if (each.sellerTaxId?.length === 18 && creditCodeProblem(each.sellerTaxId.toUpperCase()))
    yield { kind: 'tax-id', fields: ['sellerTaxId'], message: '销售方税号没有通过校验' };
}
