import { mask } from '@qmc/contract';
import { fieldOf, ID_COLUMN, nameOf } from '../../contract';
import type { RecordType } from '../../contract';
import type { Row } from '../storage/columns';
import type { Candidate, Candidates } from './candidates';
import { decidingKey, folded, isUniqueKey, keysOf } from './identity';
import type { ReadRow } from './read-rows';

const IF_ANOTHER = `如果是另一条记录，请清空${ID_COLUMN.label}`;

/** A reason to reject a row. */
export class RowProblem extends Error {
  constructor(
    readonly field: string | null,
    message: string,
  ) {
    super(message);
  }
}

/** The values of a row that are not the record's, be it in another width. */
export function differences(record: Row, values: Row): Row {
  const changed: Row = {};
  for (const name in values) {
    const [stored = null, value = null] = [record[name], values[name]];
    if (stored !== value && (stored === null || value === null || folded(stored) !== folded(value)))
      changed[name] = value;
  }
  return changed;
}

/** People also use an export as a form, and type another record over one of its rows. */
function byId(type: RecordType, read: ReadRow, candidates: Candidates): Candidate | undefined {
  const found = candidates.byId.get(read.id ?? '');
  if (!found?.record.mayView) return undefined;
  const { record } = found;
  const compared = [...new Set(type.match?.flat())].filter(
    (name) => name in read.values && record[name] !== null,
  );
  const changed = differences(record, read.values);
  const replaced = compared.filter((name) => name in changed);
  // Next year's dues are not a correction of this year's.
  const isOther = type.unique?.some((key) => key.length > 1 && key.some((name) => replaced.includes(name)));
  if (isOther || (replaced.length > 1 && replaced.length === compared.length))
    throw new RowProblem(
      ID_COLUMN.field,
      `${ID_COLUMN.label}属于${nameOf(type, record)}，与本行不符；${IF_ANOTHER}`,
    );
  if (replaced.length === compared.length && replaced[0])
    read.warnings.push(`将按${ID_COLUMN.label}改写原有的${fieldOf(type, replaced[0]).label}；${IF_ANOTHER}`);
  return found;
}

/** Compares only what a mask shows anyway, so an import cannot be used to guess the rest. */
function contradicts(masked: string, stored: string): boolean {
  const [given, known] = [folded(masked), mask(stored)].map((text) => text.split(/\*+/));
  const agree = (a = '', b = '', within: 'startsWith' | 'endsWith'): boolean => a[within](b) || b[within](a);
  return !agree(given?.[0], known?.[0], 'startsWith') || !agree(given?.at(-1), known?.at(-1), 'endsWith');
}

/** The one live record that a row means among those of its name. */
function amongNamesakes(type: RecordType, read: ReadRow, live: Candidate[], index: number): Candidate {
  // Of several, only one that the row would not change can be taken without a guess. The one with
  // the fewest codes leaves the others to the rows that have theirs.
  const keyCount = ({ keys }: Candidate): number => keys.filter((key) => key !== null).length;
  const only = live
    .toSorted((a, b) => keyCount(a) - keyCount(b))
    .find(({ record }) => live.length === 1 || Object.keys(differences(record, read.values)).length === 0);
  if (!only) {
    const advice = `请补上${fieldOf(type, type.match?.[0]?.at(-1) ?? '').label}，或先导出再修改`;
    const message = `已有 ${live.length} 条同名的${type.label}，无法确定是哪一条；${advice}`;
    throw new RowProblem(type.match?.[index]?.at(-1) ?? null, message);
  }
  for (const [name, masked] of Object.entries(read.masked)) {
    const stored = only.record[name];
    if (type.match?.flat().includes(name) && typeof stored === 'string' && contradicts(masked, stored)) {
      const { label } = fieldOf(type, name);
      throw new RowProblem(
        name,
        `${label}与系统中${nameOf(type, only.record)}的不同，可能不是同一人；请填写完整的${label}`,
      );
    }
  }
  return only;
}

function byKeys(type: RecordType, read: ReadRow, candidates: Candidates): Candidate | undefined {
  const keys = keysOf(type, read.values);
  let binned: Candidate | undefined;
  for (const [index, key] of keys.entries()) {
    const same = candidates
      .holding(index, key)
      .filter((other) => other.record.mayView && decidingKey(keys, other.keys) === index);
    if (same[0] && isUniqueKey(type, index)) return same[0];
    const live = same.filter(({ record }) => !record.deletedAt);
    if (live.length > 0) return amongNamesakes(type, read, live, index);
    binned ??=
      same.find(({ undone, record }) => undone && record.mayUpdate) ?? same.find(({ undone }) => !undone);
  }
  // An undone row comes back by any unique key, as the file may have been wrong in another.
  const holders = keys.flatMap((key, index) =>
    isUniqueKey(type, index) ? candidates.holding(index, key) : [],
  );
  return binned ?? holders.find(({ undone, record }) => undone && record.deletedAt && record.mayUpdate);
}

/** The stored record that a row is about, if any. An id counts first, then the type's `match` sets. */
export function matchRow(type: RecordType, read: ReadRow, candidates: Candidates): Candidate | undefined {
  const found = byId(type, read, candidates) ?? byKeys(type, read, candidates);
  if (found?.record.deletedAt && !found.undone) {
    const advice = found.note ? `（${found.note}）` : '，如需导入请先恢复它';
    throw new RowProblem(type.title, `${nameOf(type, found.record)}在回收站中${advice}`);
  }
  return found;
}
