import { nameOf, titleOf } from '../../contract';
import type { RecordType } from '../../contract';

/** 企业“示例公司”, or 3 条企业记录. */
export function namesOf(type: RecordType, records: readonly object[]): string {
  return records.length === 1 ? nameOf(type, records[0] ?? {}) : ` ${records.length} 条${type.label}记录`;
}

/** Ticked rows may be on another page by now, so a question about several names them. */
export function titlesOf(type: RecordType, records: readonly object[]): string | undefined {
  const titles = records.slice(0, 10).map((record) => (type.owner ? nameOf : titleOf)(type, record));
  return records.length > 1
    ? `${titles.join('、')}${records.length > titles.length ? ' 等' : ''}`
    : undefined;
}
