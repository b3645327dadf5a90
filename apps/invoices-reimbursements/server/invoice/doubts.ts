import { nameOf } from '@qmc/records/contract';
import { applyAction, getRecords } from '@qmc/records/server';
import type { ActionRule } from '@qmc/records/server';
import { invalidField, Refusal, withAllRights } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { invoice, numberProblems, tailOf, normalNumber, withoutZeros } from '../../contract';
import type { Invoice } from '../../contract';
import { refusalOfOwn } from '../finance-rules';
import { refuseDuplicate, twinsOf } from './duplicates';
import { liveInvoices, TAIL } from '../identity';
import { adoptReversals, keepingReversals } from './reversal-rules';

/** One in the recycle bin keeps a mark of its own. */
async function isAlone(context: WriteContext, each: Invoice): Promise<boolean> {
  return (await twinsOf(context, each, each.id)).every(({ deletedAt }) => deletedAt !== null);
}

/** Unmarks the invoices of this one's number that have no twin any more. */
export async function settleDoubts(context: WriteContext, { number }: Invoice): Promise<void> {
  const rows = await liveInvoices(context)
    .select('id')
    .where(TAIL, '=', tailOf({ number }))
    .where('doubt', 'is not', null)
    .execute();
  const ids = rows.map(({ id }) => id);
  for (const each of await getRecords(withAllRights(context), invoice, ids)) {
    if (await isAlone(context, each))
      await applyAction(context, invoice, 'distinguish', each, { doubt: null, note: '已不再与其他发票重复' });
  }
}

async function addCode(
  context: WriteContext,
  each: Invoice,
  typed: string,
  note?: string | null,
): Promise<void> {
  const { code } = normalNumber({ ...each, code: typed });
  const [problem] = numberProblems('free', { ...each, code });
  if (problem) throw invalidField('code', problem.message);
  if (code === null || withoutZeros(code) === '') throw invalidField('code', '这不是这张发票的发票代码');
  if (each.code !== null) throw invalidField('code', `${nameOf(invoice, each)}已经有发票代码`);
  await refuseDuplicate(context, { ...each, code }, [], each.id).catch((error: unknown) => {
    throw error instanceof Refusal
      ? invalidField('code', `${error.message}。两张是同一张，请作废其中一张`)
      : error;
  });
  const coded = await keepingReversals(context, each, () =>
    applyAction(context, invoice, 'distinguish', each, { code, doubt: null, note }),
  );
  await adoptReversals(context, coded);
  await settleDoubts(context, coded);
}

/** Only a code, or its twin's going, clears an invoice that is still to be paid. For a paid one, a note of what was done is enough. */
export const distinguish: ActionRule<typeof invoice, 'distinguish'> = {
  may(page, each) {
    const isClear = each.doubt === null && (each.code !== null || each.number.length >= 20);
    return (
      refusalOfOwn(page, invoice, each) ??
      (isClear ? new Refusal(409, `${nameOf(invoice, each)}没有疑似重复，也不缺发票代码`) : undefined)
    );
  },
  async run(context, { record, input: { code, reason }, together, save }) {
    if (code && together.length > 1) throw invalidField('code', '一次只能为一张发票补上代码');
    if (code) return addCode(context, record, code, reason);
    if (record.doubt !== null && (await isAlone(context, record))) return settleDoubts(context, record);
    if (record.status !== 'paid' || record.doubt === null)
      throw invalidField('code', '请为没有代码的那一张补上票面的发票代码；如果两张是同一张，请作废其中一张');
    if (!reason) throw invalidField('reason', '请写明处理结果，如“多付的款项已退回”');
    return save({ doubt: null });
  },
};
