import type { Field } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import {
  fieldOf,
  nameOf,
  permissionOf,
  pickedFieldOf,
  recordProblems,
  statusFieldOf,
  textOf,
} from '../../contract';
import type { RecordType, Rejection } from '../../contract';
import { blankRow } from '../storage/columns';
import type { Row } from '../storage/columns';
import { loadDerive } from '../storage/derive';
import type { Veto } from '../storage/guards';
import type { Stored } from '../storage/stored-records';
import { initialValues } from '../writing/add-record';
import { attemptOf, changedFields } from '../writing/change';
import { clashMessage } from '../writing/unique-keys';
import { fixedAmong } from '../writing/update-records';
import { findCandidates } from './candidates';
import type { Candidates } from './candidates';
import { isDetail, keepAsides } from './details';
import type { EarlierRows } from './earlier-rows';
import type { FormerHolders } from './former-holders';
import { readFormerTitles } from './former-titles';
import { isUniqueKey, keysOf } from './identity';
import type { Keys } from './identity';
import { headerOf } from './import-columns';
import type { Layout } from './import-columns';
import { findLinks, refuseUnwanted, settleLinks } from './links';
import { loadMeaningIn, lookUpLabels } from './look-up-labels';
import type { MeaningIn } from './look-up-labels';
import { differences, matchRow, RowProblem } from './match-row';
import type { LateCodes, MissingRecords } from './missing-records';
import type { ReadRow } from './read-rows';
import { settleLapse } from './settle-lapse';
import { dropStaleCells } from './stale-cells';

export interface Accepted {
  outcome: 'created' | 'updated' | 'unchanged';
  read: ReadRow;
  /** For `created`, a record of an undone import that comes back. */
  before?: Stored;
  changed: Row;
  /** The ids of the missing records that it needs. */
  refersTo?: string[];
}

interface Rejected {
  outcome: 'rejected';
  rejection: Rejection;
  /** The stored record that the row was found to be about. */
  before?: Stored;
}

export type Plan = Accepted | Rejected;

/** One rejection a row: it names the column of the first problem, and says them all. */
export function rejected(
  { type, columns, fields }: Layout,
  read: ReadRow,
  problems: ReadRow['problems'],
): Rejected {
  const column = columns[problems[0]?.field ? fields.indexOf(problems[0].field) : -1];
  const message = problems.map((problem) => problem.message).join('；');
  return {
    outcome: 'rejected',
    rejection: {
      row: read.row,
      title: textOf(read.values, type.title),
      column: column ? headerOf(column) : null,
      message,
    },
  };
}

function mayStayBlank(field: Field): boolean {
  return field.type === 'reference' && field.imported?.ifMissing === 'skip';
}

/** A label that cannot be used is still right if it is what the record holds, as in an export. */
function settleLabels(layout: Layout, read: ReadRow, meaningIn: MeaningIn, before: Stored | undefined): void {
  const { type, columns } = layout;
  const record = before ? { ...before, ...read.values } : read.values;
  for (const [name, text] of Object.entries(read.labels)) {
    const { values = [], value, problem, warning } = meaningIn(record, name, text) ?? {};
    if (warning) read.warnings.push(warning);
    const held = before?.[name];
    if (typeof held === 'string' && values.includes(held)) read.values[name] = held;
    else if (!problem && value !== undefined) read.values[name] = value;
    else if (problem) {
      const column = read.labelColumns[name] ?? -1;
      const source = columns[column];
      Reflect.deleteProperty(read.values, name);
      read.unknown.push({ column, text });
      if (source && isDetail(type, name))
        read.asides.push({ column, header: headerOf(source), text, cause: problem });
      else if (mayStayBlank(pickedFieldOf(type, name)))
        read.warnings.push(`${problem}。这一格先不导入，处理后再导入同一个文件即可补上`);
      else read.problems.push({ field: name, message: problem });
    }
  }
}

function takeExtra({ importFields = {} }: RecordType, read: ReadRow): void {
  for (const name of Object.keys(importFields).filter((each) => each in read.values)) {
    read.extra[name] = read.values[name] ?? null;
    Reflect.deleteProperty(read.values, name);
  }
}

function planNew(
  { actor }: Context,
  { type, importer }: Layout,
  read: ReadRow,
  before: Stored | undefined,
): Accepted {
  if (!actor.grants.has(permissionOf(type, 'add')))
    throw new RowProblem(null, `您没有新增${type.label}的权限`);
  const given = { ...importer.defaults?.(read.values), ...read.values };
  const values = { ...initialValues(type), ...given };
  const missing = Object.keys(type.fields).find((name) => type.fields[name]?.required && !(name in values));
  if (missing) throw new RowProblem(missing, `缺少${fieldOf(type, missing).label}`);
  for (const name in read.masked) read.warnings.push(`“${fieldOf(type, name).label}”是遮挡过的，没有导入`);
  const [name = '', status] = statusFieldOf(type) ?? [];
  if (status && !status.derived && !(name in given) && status.tones[status.initial] !== 'success')
    read.warnings.push(`没有填写${status.label}，按“${String(status.options[status.initial])}”导入`);
  // Nothing of an undone import lingers in a record that comes back.
  return {
    outcome: 'created',
    read,
    before,
    changed: before ? changedFields(type, before, { ...blankRow(type), ...values }) : values,
  };
}

function planChange(type: RecordType, read: ReadRow, before: Stored): Accepted {
  const changed = differences(before, read.values);
  const fixed =
    fixedAmong(type, before, changed) ?? Object.keys(changed).find((name) => type.fields[name]?.derived);
  if (fixed) {
    const { label } = fieldOf(type, fixed);
    throw new RowProblem(fixed, `${label}与系统中的不同，且不能通过导入修改；请在列表中办理，或清空这一格`);
  }
  return { outcome: Object.keys(changed).length > 0 ? 'updated' : 'unchanged', read, before, changed };
}

function checkResult(type: RecordType, { before, changed }: Accepted, candidates: Candidates): void {
  if (before && !before.mayUpdate)
    throw new RowProblem(null, `${nameOf(type, before)}不在您可修改的数据范围内`);
  const after = before ? { ...before, ...changed } : changed;
  const [problem] = recordProblems(type, after);
  if (problem) throw new RowProblem(problem.field, problem.message);
  keysOf(type, after).forEach((key, index) => {
    const other = candidates.holding(index, key).find(({ record }) => record.id !== before?.id);
    const fields = type.match?.[index] ?? [];
    if (other && isUniqueKey(type, index))
      throw new RowProblem(fields.at(-1) ?? null, clashMessage(type, fields, other.record));
  });
}

function checkVeto(veto: Veto, { outcome, before, changed }: Accepted): void {
  const binned = outcome === 'created' ? false : undefined;
  const action = outcome === 'created' ? 'import-add' : 'import-update';
  const refusal = veto(
    before ? attemptOf(before, { action, changed, binned }) : { action, before, after: changed },
  );
  if (refusal) throw new RowProblem(refusal.details?.fields?.[0]?.field ?? null, refusal.message);
}

/** The first of several rows about one record counts, and the others are rejected. */
function admit(type: RecordType, { read, before, changed, outcome }: Accepted, earlier: EarlierRows): Keys {
  const keys = keysOf(type, before ? { ...before, ...changed } : changed);
  const twin = earlier.repeatedBy(keys, before?.id, outcome !== 'created');
  if (!twin) {
    earlier.remember(read.row, keys, before?.id);
    return keys;
  }
  // A repeat keeps its codes from later rows, as the next import would match it to their records.
  earlier.remember(read.row, keysOf(type, read.values).slice(0, -1));
  const fields = type.match?.[twin.key ?? -1] ?? [];
  const cause =
    fields.length > 0 ? `${fields.map((name) => fieldOf(type, name).label).join('、')}相同` : '是同一条记录';
  throw new RowProblem(fields[0] ?? type.title, `与第 ${twin.row} 行重复，${cause}`);
}

interface Circumstances {
  earlier: EarlierRows;
  missing: MissingRecords;
  former: FormerHolders;
  veto: Veto | undefined;
  lateCodes?: LateCodes;
  /** When the preview began. What has changed since, the user has not agreed to overwrite. */
  checkedAt?: string;
}

/** Works out what importing each row would do now. It changes the rows, and nothing else. */
export async function planRows(
  context: Context,
  layout: Layout,
  rows: readonly ReadRow[],
  { earlier, missing, former, veto, lateCodes, checkedAt }: Circumstances,
): Promise<Plan[]> {
  const { type } = layout;
  const meanings = await lookUpLabels(context, layout, rows);
  for (const { labels, values } of rows) {
    for (const name in labels) {
      const value = meanings.get(name)?.get(labels[name] ?? '')?.value;
      if (value !== undefined) values[name] = value;
    }
  }
  const links = await findLinks(context, type, rows, meanings, former, lateCodes);
  const renames = await readFormerTitles(context, type, rows, former);
  const candidates = await findCandidates(context, type, rows, earlier);
  await dropStaleCells(context, type, rows, candidates);
  const meaningIn = await loadMeaningIn(context, type, meanings);
  const derive = await loadDerive(context, type);
  return rows.map((read) => {
    let before: Stored | undefined;
    try {
      // A row with a bad cell may be about another record than its other cells suggest.
      const found = read.problems.length > 0 ? undefined : matchRow(type, read, candidates);
      before = found?.record;
      const newTitle = renames.get(read);
      if (newTitle) read.values[type.title] = newTitle;
      const live = before?.deletedAt ? undefined : before;
      const needed = read.problems.length > 0 ? [] : settleLinks(links.get(read) ?? [], read, live, missing);
      settleLabels(layout, read, meaningIn, live);
      if (read.problems.length > 0) return { ...rejected(layout, read, read.problems), before };
      settleLapse(type, read, live);
      takeExtra(type, read);
      keepAsides(type, read, live);
      const plan = live ? planChange(type, read, live) : planNew(context, layout, read, before);
      if (plan.outcome !== 'unchanged') plan.changed = derive(before, plan.changed);
      // A derivation may give a cell the very spelling that is stored.
      if (live && Object.keys(changedFields(type, live, plan.changed)).length === 0)
        plan.outcome = 'unchanged';
      if (plan.outcome !== 'unchanged') checkResult(type, plan, candidates);
      if (plan.outcome !== 'unchanged' && veto) checkVeto(veto, plan);
      if (plan.outcome === 'updated' && checkedAt && before && String(before.updatedAt) > checkedAt)
        throw new RowProblem(
          null,
          `${nameOf(type, before)}在预览之后被${before.updatedByName ?? '他人'}改动过，请核对后重新导入`,
        );
      const keys = admit(type, plan, earlier);
      if (found) found.keys = keys;
      if (needed.length === 0) return plan;
      // Only now, so that the offer counts no record whose row would be rejected anyway.
      for (const [, record] of needed) missing.remember(record);
      refuseUnwanted(context, needed, layout.createMissing);
      return { ...plan, refersTo: needed.map(([, { id }]) => id) };
    } catch (error) {
      if (!(error instanceof RowProblem)) throw error;
      return { ...rejected(layout, read, [error]), before };
    }
  });
}
