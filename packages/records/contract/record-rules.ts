import { isMasked, isNationalId } from '@qmc/contract';
import type { FieldProblem } from '@qmc/contract';
import { fieldOf, valueOf } from './record';
import type { RecordType } from './record';

function nationalIdProblem(label: string, text: string): string | undefined {
  if (isNationalId(text) || isMasked(text)) return undefined;
  if (/^\d{15}000$/.test(text)) return `${label}的后三位可能已被 Excel 舍为 0，请对照证件重新输入`;
  const cause = /^(\d{15}|\d{17}[\dX])$/.test(text)
    ? '请对照证件逐位核对'
    : '应为 18 位；其他证件请选择证件类型';
  return `${label}不是有效的身份证号码，${cause}`;
}

/** What is wrong between the fields of a record, each of which has passed `readField`. */
export function recordProblems(type: RecordType, values: object): FieldProblem[] {
  const problems: FieldProblem[] = [];
  for (const name in type.fields) {
    const field = fieldOf(type, name);
    const value = valueOf(values, name);
    if (typeof value !== 'string') continue;
    let message: string | undefined;
    if (field.type === 'date' && field.notBefore && value < (valueOf(values, field.notBefore) ?? ''))
      message = `${field.label}不能早于${fieldOf(type, field.notBefore).label}`;
    if (field.type === 'documentNumber' && (valueOf(values, field.kind) ?? 'national-id') === 'national-id')
      message = nationalIdProblem(field.label, value);
    if (message) problems.push({ field: name, message });
  }
  return problems;
}
