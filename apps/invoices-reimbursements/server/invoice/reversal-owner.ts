import { getRecords, invalidField, isReached, takeStep, withAllRights } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { AUDIT_INVOICES, identityOf, invoice, reversedBy } from '../../contract';
import type { Invoice } from '../../contract';
import { IDENTITY, liveInvoices, REVERSED } from './identity';

/** A 红字 invoice belongs with the one that it reverses, or it could never be set against it. */
export async function claimantOf(
  context: Context,
  values: Pick<Invoice, 'reversesCode' | 'reversesNumber' | 'companyId'>,
): Promise<string | null> {
  const reversed = reversedBy(values);
  const blue =
    reversed &&
    (await liveInvoices(context)
      .select(['id', 'claimantId', 'companyId'])
      .where(IDENTITY, '=', reversed)
      .executeTakeFirst());
  if (!blue) return context.actor.id;
  if (blue.claimantId !== context.actor.id && !(await isReached(context, invoice, AUDIT_INVOICES, blue.id)))
    throw invalidField('reversesNumber', '被红冲的发票是他人录入的，这张红字发票请交给其本人或财务录入');
  if (blue.companyId !== values.companyId)
    throw invalidField('departmentId', '红字发票须与被红冲的发票记在同一家公司');
  return blue.claimantId;
}

/** The same, for 红字 invoices that were entered before this one, which they reverse. */
export async function adoptReversals(context: WriteContext, blue: Invoice): Promise<void> {
  const { claimantId, departmentId, companyId } = blue;
  const rows = await liveInvoices(context)
    .select('id')
    .where(REVERSED, '=', identityOf(blue))
    .where('status', 'in', invoice.steps.follow.from)
    .execute();
  for (const red of await getRecords(
    withAllRights(context),
    invoice,
    rows.map(({ id }) => id),
  )) {
    if (red.claimantId !== claimantId || red.companyId !== companyId)
      await takeStep(context, invoice, 'follow', red, { claimantId, departmentId, companyId });
  }
}
