import { readField } from '@qmc/contract';
import type { FieldProblem } from '@qmc/contract';
import { fieldOf } from '@qmc/records/contract';
import type { FormValues } from '@qmc/ui';
import { invoice } from '../../contract';
import type { Entry } from '../../contract';

/** In the order of the form, each with its width in sixths. */
export const ENTRY_FIELDS = {
  category: 3,
  departmentId: 3,
  remark: 6,
  typeId: 3,
  issueDate: 3,
  number: 3,
  code: 3,
  gross: 2,
  net: 2,
  tax: 2,
  reversesNumber: 3,
  reversesCode: 3,
  sellerName: 3,
  sellerTaxId: 3,
  buyerName: 3,
  buyerTaxId: 3,
};

const TYPED = 'typed-';

export function typedEntry(id: string): Entry {
  return { id, originals: [], values: {}, sources: {}, conflicts: [], duplicate: null };
}

export function typedId(serial: string): string {
  return TYPED + serial;
}

export function isTyped(id: string): boolean {
  return id.startsWith(TYPED);
}

export function isRedEntry({ gross, reversesNumber }: FormValues): boolean {
  return /^[¥￥]?\s*[-－]/.test(String(gross).trim()) || Boolean(reversesNumber);
}

/** What the browser can tell by itself. The server checks the rest on submitting. */
export function problemsOf(values: FormValues): FieldProblem[] {
  return Object.keys(ENTRY_FIELDS).flatMap((field) => {
    const message = readField(fieldOf(invoice, field), values[field]).problem;
    return message ? { field, message } : [];
  });
}
