import type { Context } from '@qmc/server-kit';
import { identityOf, invoice } from '../../contract';
import type { Invoice, Warning } from '../../contract';
import { tablesOf } from '../tables';

type Outcome = keyof typeof invoice.fields.verification.options;

/** An edit clears a 查验 and voiding leaves it behind, so a failed one is looked up in the history. */
async function failedBefore(
  context: Context,
  invoices: readonly Invoice[],
): Promise<(each: Invoice) => Outcome | undefined> {
  const numbers = invoices.map(({ number }) => number);
  const checks = await tablesOf(context)
    .selectFrom('invoice')
    .innerJoin('recordHistory', 'recordHistory.recordId', 'invoice.id')
    .select(['invoice.id', 'code', 'number', 'changes'])
    .where('resource', '=', invoice.name)
    .where('action', '=', 'verify')
    .where('number', 'in', numbers)
    .orderBy('at', 'desc')
    .execute();
  return (each) => {
    const latest = checks
      .filter((check) => check.id === each.id || identityOf(check) === identityOf(each))
      .map(({ changes }) => (JSON.parse(changes) as { verification?: [unknown, Outcome] }).verification?.[1])
      .find(Boolean);
    return each.verification === null && latest !== 'consistent' ? latest : undefined;
  };
}

/** A file with nothing read holds no number, so only its bytes show that it has been used before. */
async function withUsedFile(context: Context, invoices: readonly Invoice[]): Promise<Set<string | null>> {
  const unread = tablesOf(context)
    .selectFrom('invoiceOriginal')
    .innerJoin('upload', 'upload.name', 'invoiceOriginal.uploadName')
    .innerJoin('invoice', 'invoice.id', 'invoiceOriginal.invoiceId')
    .select(['invoiceId', 'sha256'])
    .where('identity', 'is', null)
    .where('invoice.status', '<>', 'void');
  const ids = invoices.map(({ id }) => id);
  const own = await unread.where('invoiceId', 'in', ids).execute();
  const hashes = own.map(({ sha256 }) => sha256);
  const all = own.length > 0 ? await unread.where('sha256', 'in', hashes).execute() : [];
  const shared = own.filter((mine) =>
    all.some(({ invoiceId, sha256 }) => sha256 === mine.sha256 && invoiceId !== mine.invoiceId),
  );
  return new Set(shared.map(({ invoiceId }) => invoiceId));
}

/** What was done before with this number or this file. */
export async function pastWarnings(
  context: Context,
  invoices: readonly Invoice[],
): Promise<(each: Invoice) => Generator<Warning>> {
  const outcomeOf = await failedBefore(context, invoices);
  const reused = await withUsedFile(context, invoices);
  return function* warningsOf(each) {
    const outcome = outcomeOf(each);
    if (outcome)
      yield {
        kind: 'verification',
        fields: ['number'],
        message: `此前的查验结果是“${invoice.fields.verification.options[outcome]}”，请重新查验`,
      };
    if (reused.has(each.id))
      yield { kind: 'lookalike', fields: [], message: '原件与另一张已录入发票的原件是同一个文件' };
  };
}
