import { isCoded } from '@qmc/contract';
import type { Field } from '@qmc/contract';
import type { OutputColumn } from '@qmc/spreadsheet';

const WIDTHS: Partial<Record<Field['type'], number>> = {
  creditCode: 22,
  documentNumber: 22,
  bankAccount: 24,
  registrationNumber: 18,
  email: 26,
  region: 24,
  reference: 32,
};

export function cellKindOf(field: Field): OutputColumn['kind'] {
  if (field.type === 'date') return 'date';
  if (field.type === 'integer' || field.type === 'money') return 'number';
  return isCoded(field) || ['text', 'name', 'email', 'link'].includes(field.type) ? 'text' : 'code';
}

export function outputColumn(field: Field): OutputColumn {
  const isLong = (field.type === 'text' || field.type === 'name') && field.max >= 100;
  const width = Math.max(field.label.length * 2 + 4, WIDTHS[field.type] ?? (isLong ? 36 : 14));
  return { header: field.label, kind: cellKindOf(field), width };
}
