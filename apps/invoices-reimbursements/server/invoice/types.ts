import { addRecord } from '@qmc/records/server';
import { installOnce } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { invoiceType } from '../../contract';
import type { Reading } from '../../contract';
import { tablesOf } from '../tables';

const READY_MADE = {
  'digital-ordinary': ['数电普通发票', 'digital', 'no'],
  'digital-special': ['数电专用发票', 'digital', 'yes'],
  'digital-railway': ['铁路电子客票', 'digital', 'yes'],
  'digital-air': ['航空电子客票行程单', 'digital', 'yes'],
  'coded-ordinary': ['增值税普通发票', 'coded', 'no'],
  'coded-special': ['增值税专用发票', 'coded', 'yes'],
  'coded-fiscal': ['财政电子票据', 'fiscal', 'no'],
  taxi: ['出租车票', 'free', 'no'],
  fixed: ['定额发票', 'free', 'no'],
  fiscal: ['财政票据', 'free', 'no'],
} as const;

export async function installInvoiceTypes(context: WriteContext): Promise<void> {
  for (const [id, [name, numberRule, deductible]] of Object.entries(READY_MADE)) {
    await installOnce(context, `invoice-type:${id}`, async () => {
      // An administrator may have added a type before it was ready-made.
      const types = await tablesOf(context).selectFrom('invoiceType').select('name').execute();
      if (types.every((type) => type.name !== name))
        await addRecord(context, invoiceType, { name, numberRule, deductible }, { id });
    });
  }
}

/** The ready-made type that a file names. An administrator may have deleted it. */
export function typeIdOf({ kind, code, number }: Reading): string | undefined {
  if (!kind || !number) return undefined;
  return `${code ? 'coded' : 'digital'}-${kind}`;
}
