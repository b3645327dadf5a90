import { nameOf, startsFrom } from '@qmc/records/contract';
import { applyAction, getRecords, isInScope, obstacle } from '@qmc/records/server';
import { invalidField, withAllRights } from '@qmc/server-kit';
import type { Context, WriteContext, Refusal } from '@qmc/server-kit';
import { AUDIT_INVOICES, invoice, isRed, mayBeOne, tailOf } from '../../contract';
import type { Invoice, Numbered } from '../../contract';
import { tablesOf } from '../tables';
import { TAIL } from '../identity';
import { excessOf, reversalOf } from './reversals';
import type { Reversal } from './reversals';

/** For a 红字 invoice that has no live original. */
export async function isOriginalVoid(
  context: Context,
  { reversesCode, reversesNumber }: Pick<Invoice, 'reversesCode' | 'reversesNumber'>,
): Promise<boolean> {
  const original = { code: reversesCode, number: reversesNumber ?? '' };
  const namesakes = await tablesOf(context)
    .selectFrom('invoice')
    .select(['code', 'number'])
    .where(TAIL, '=', tailOf(original))
    .execute();
  return namesakes.some((each) => mayBeOne(each, original));
}

/** A 红字 invoice belongs with the one that it reverses, or it could never be set against it. */
export async function claimantOf(
  context: Context,
  values: Numbered & Pick<Invoice, 'reversesCode' | 'reversesNumber' | 'companyId'>,
): Promise<string | null> {
  if (values.reversesNumber === null) return context.actor.id;
  const refusal = (message: string): Refusal => invalidField('reversesNumber', message);
  const { blue } = await reversalOf(context, values);
  if (!blue) {
    if (await isOriginalVoid(context, values))
      throw refusal('被红冲的发票已作废，不会报销，这张红字发票不必录入');
    return context.actor.id;
  }
  if (blue.claimantId !== context.actor.id && !isInScope(context.actor, AUDIT_INVOICES, blue))
    throw refusal('被红冲的发票是他人录入的，这张红字发票请交给其本人或财务录入');
  if (blue.deletedAt) throw refusal('被红冲的发票在回收站中，请先恢复它');
  if (blue.reversesNumber !== null) throw refusal('被红冲的发票本身是红字发票');
  if (blue.companyId !== values.companyId)
    throw invalidField('departmentId', '红字发票须与被红冲的发票记在同一家公司');
  return blue.claimantId;
}

/** After a write: hands to an invoice the 红字 ones that came before it, and refuses a reversal of more than there is. */
export async function adoptReversals(context: WriteContext, written: Invoice): Promise<void> {
  const reversal = await reversalOf(context, written);
  const excess = excessOf(reversal);
  if (excess) throw invalidField('gross', `${excess}。请核对金额；录错的红字发票请让财务作废`);
  if (isRed(written)) return;
  const { claimantId, departmentId, companyId } = written;
  const ids = reversal.reds
    .filter((red) => startsFrom(invoice, 'follow', red))
    .filter((red) => red.claimantId !== claimantId || red.companyId !== companyId)
    .map(({ id }) => id);
  for (const red of await getRecords(withAllRights(context), invoice, ids))
    await applyAction(context, invoice, 'follow', red, { claimantId, departmentId, companyId });
}

/** Refuses a change of an invoice's number that would part it from its 红字 invoices. */
export async function keepingReversals(
  context: Context,
  before: Invoice,
  change: () => Promise<Invoice>,
): Promise<Invoice> {
  const { reds } = await reversalOf(context, before);
  const after = await change();
  const kept = (await reversalOf(context, after)).reds.map(({ id }) => id);
  const lost = reds.find(({ id }) => !kept.includes(id));
  if (lost) throw invalidField('number', `这张发票已被红字发票“${lost.number}”红冲，不能更换号码或代码`);
  return after;
}

/** Without its original, a 红字 invoice would take off the ledger what was never on it. */
export function refusalIfReversed(
  { reds }: Reversal,
  each: Invoice,
  verb: '作废' | '删除',
  goingWith: readonly { id: string }[] = [],
): Refusal | undefined {
  const red = reds.find(({ id }) => !goingWith.some((other) => other.id === id));
  return obstacle(
    red &&
      !isRed(each) &&
      `${nameOf(invoice, each)}已被红字发票“${red.number}”红冲，不能单独${verb}；不再报销的，请财务把两张一起作废`,
  );
}
