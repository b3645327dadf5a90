import type { InputOf } from '@qmc/contract';
import type { Update, Values } from '@qmc/records/contract';
import {
  addRecord,
  changeRecord,
  deleteRecords,
  findRecord,
  getRecord,
  getRecords,
  lockGuard,
  updateRecord,
} from '@qmc/records/server';
import { invalidField, Refusal } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import {
  amountProblems,
  completeAmounts,
  identityOf,
  invoice,
  invoiceType,
  isRed,
  numberProblems,
  reversedBy,
  normalNumber,
} from '../../contract';
import type { Invoice, invoiceApi, Original } from '../../contract';
import { companyOf } from '../department/company-of';
import { bindOriginals, originalsOf, waitingOriginals } from '../originals/store';
import { settleDoubts } from './doubts';
import { refuseDuplicate } from './duplicates';
import { adoptReversals, claimantOf, keepingReversals, refusalIfReversed } from './reversal-rules';
import { reversalOf } from './reversals';

type Typed = Pick<
  Invoice,
  | 'code'
  | 'number'
  | 'typeId'
  | 'issueDate'
  | 'net'
  | 'tax'
  | 'gross'
  | 'reversesCode'
  | 'reversesNumber'
  | 'departmentId'
>;

const NOT_GIVEN = { code: null, net: null, tax: null, reversesCode: null, reversesNumber: null };
// What the tax authority's site is asked about.
const VERIFIED = ['code', 'number', 'issueDate', 'net', 'gross'] as const;

/** The values in their stored spelling, once they obey their type's rule and add up. */
async function checked(
  context: Context,
  typed: Typed,
  originals: readonly Original[],
): Promise<Typed & { companyId: string }> {
  const { typeId, issueDate, departmentId } = typed;
  const type = await findRecord(context, invoiceType, { id: typeId });
  if (!type) throw invalidField('typeId', '发票类型不存在，请重新选择');
  const reversed =
    typed.reversesNumber === null
      ? undefined
      : normalNumber({ code: typed.reversesCode, number: typed.reversesNumber });
  const values = {
    typeId,
    issueDate,
    departmentId,
    ...normalNumber(typed),
    ...completeAmounts({ net: typed.net, tax: typed.tax, gross: typed.gross }),
    reversesCode: reversed?.code ?? null,
    reversesNumber: reversed?.number ?? null,
  };
  const fields = [...numberProblems(type.numberRule, values), ...amountProblems(values)];
  if (fields.length > 0) throw new Refusal(422, fields.map(({ message }) => message).join('；'), { fields });
  if (reversedBy(values) === identityOf(values))
    throw invalidField('reversesNumber', '红字发票不能红冲它自己');
  if (!isRed(values) && originals.some(({ reading }) => reading?.gross?.startsWith('-')))
    throw invalidField('gross', '原件是红字发票，价税合计应是负数');
  return { ...values, companyId: await companyOf(context, departmentId) };
}

export async function addInvoice(
  context: WriteContext,
  { originalIds = [], ...given }: InputOf<typeof invoiceApi.add>,
): Promise<Invoice> {
  await lockGuard(context, invoice);
  const originals = await waitingOriginals(context, originalIds);
  const values = await checked(context, { ...NOT_GIVEN, ...given } as Typed, originals);
  await refuseDuplicate(context, values, originals);
  const added = await addRecord(context, invoice, {
    ...given,
    ...values,
    claimantId: await claimantOf(context, values),
  });
  await bindOriginals(context, originals, added.id);
  await adoptReversals(context, added);
  return added;
}

export async function updateInvoice(context: WriteContext, update: Update<typeof invoice>): Promise<Invoice> {
  await lockGuard(context, invoice);
  const before = await getRecord(context, invoice, update.id);
  const changes = (names: readonly (keyof Values<typeof invoice>)[], values = update): boolean =>
    names.some((name) => values[name] !== undefined && values[name] !== before[name]);
  // The kit has the right words for a stale, frozen or foreign record, and for an update that changes nothing.
  const isPlain = !before.allowed.update || before.version !== update.version;
  if (isPlain || !changes(Object.keys(invoice.fields) as (keyof Values<typeof invoice>)[]))
    return updateRecord(context, invoice, update);

  const originals = (await originalsOf(context, [before.id])).get(before.id) ?? [];
  const values = { ...update, ...(await checked(context, { ...before, ...update }, originals)) };
  if (reversedBy(values) !== reversedBy(before))
    throw invalidField('reversesNumber', '红字发票与它红冲的发票保存后不能更换；录错了请作废后重新录入');
  if (isRed(values)) await claimantOf(context, values);
  await refuseDuplicate(context, values, [], before.id);
  const unverified = changes(VERIFIED, values) && { verification: null, verifiedOn: null };
  const updated = await keepingReversals(context, before, () =>
    changeRecord(context, invoice, { ...values, ...unverified, doubt: null }, null),
  );
  await adoptReversals(context, updated);
  await settleDoubts(context, before);
  return updated;
}

export async function deleteInvoices(
  context: WriteContext,
  { ids }: { ids: readonly string[] },
): Promise<{ count: number }> {
  await lockGuard(context, invoice);
  const live = (await getRecords(context, invoice, ids)).filter(({ status }) => status !== 'void');
  const deleted = await deleteRecords(context, invoice, ids);
  for (const each of live) {
    const refusal = refusalIfReversed(await reversalOf(context, each), each, '删除');
    if (refusal) throw refusal;
    await settleDoubts(context, each);
  }
  return deleted;
}
