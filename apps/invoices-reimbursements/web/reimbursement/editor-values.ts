import { readField } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { ALLOWANCE_FIELDS, sumsOf } from '../../contract';
import type { Allowance, Invoice, selectClaimable, selectSheet, Sums } from '../../contract';

export type Sheet = OutputOf<typeof selectSheet>;
export type Claimable = OutputOf<typeof selectClaimable>;

export const EDITED_FIELDS = [
  'purpose',
  'departmentId',
  'projectId',
  'waived',
  'advance',
  'payeeName',
  'payeeBank',
  'payeeAccount',
] as const;

type EditedFields = Record<(typeof EDITED_FIELDS)[number], string | null>;

export type EditorValues = EditedFields & { invoiceIds: string[]; allowances: Partial<Allowance>[] };

/** What the editor is about. A draft holds the same. */
export interface EditorSubject {
  /** Absent for a new form. */
  id?: string;
  preset?: Partial<EditorValues>;
  /** What had been typed. */
  typed?: Partial<EditorValues>;
}

/** The stored form, or else what the claimant's latest one said. */
export function startingValues(
  sheet: Sheet | undefined,
  { last }: Claimable,
  userName: string,
): EditorValues {
  if (!sheet)
    return {
      ...last,
      payeeName: last.payeeName ?? userName,
      purpose: null,
      projectId: null,
      waived: null,
      advance: null,
      invoiceIds: [],
      allowances: [],
    };
  const { form, reviews, allowances } = sheet;
  const fields = Object.fromEntries(EDITED_FIELDS.map((name) => [name, form[name]])) as EditedFields;
  return { ...fields, invoiceIds: reviews.map(({ invoice }) => invoice.id), allowances };
}

/** The values that differ. An emptied field is null, as an untouched one is. */
export function changedValues(before: EditorValues, after: EditorValues): Partial<EditorValues> {
  const text = (value: unknown): string => JSON.stringify(value === '' ? null : (value ?? null));
  return Object.fromEntries(
    Object.entries(after).filter(([name, value]) => text(value) !== text(before[name as keyof EditorValues])),
  );
}

/** As far as the amounts can be read while they are being typed. */
export function runningSums(values: EditorValues, offered: readonly Invoice[]): Sums {
  const amountOf = (typed: unknown): string =>
    String(readField(ALLOWANCE_FIELDS.amount, typed).value ?? '0.00');
  return sumsOf({
    invoices: offered.filter(({ id }) => values.invoiceIds.includes(id)),
    allowances: values.allowances.map(({ amount }) => ({ amount: amountOf(amount) })),
    waived: amountOf(values.waived),
    advance: amountOf(values.advance),
  });
}
