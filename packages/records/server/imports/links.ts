import type { FieldOfType } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import { fieldOf, importedReferences, permissionOf } from '../../contract';
import type { RecordType } from '../../contract';
import { recordTypeOf } from '../storage/record-types';
import type { Stored } from '../storage/stored-records';
import { codeFieldOf, loadFinder, mentionIn } from './find-referred';
import type { Finding, Mention } from './find-referred';
import type { FormerHolders } from './former-holders';
import type { Meanings } from './look-up-labels';
import { differences, RowProblem } from './match-row';
import { keyOf } from './missing-records';
import type { LateCodes, Missing, MissingRecords } from './missing-records';
import type { ReadRow } from './read-rows';

/** A row's reference that is found by a code, a title or a former one, or whose record may be created. */
export interface Link extends Finding {
  name: string;
  field: FieldOfType<'reference'>;
  target: RecordType;
  mention: Mention;
  /** The field whose cell is at fault if this fails. */
  cell: string;
}

/** Takes these references out of the rows' labels, and sets those that it finds. */
export async function findLinks(
  context: Context,
  type: RecordType,
  rows: readonly ReadRow[],
  meanings: Meanings,
  holders: FormerHolders,
  lateCodes: LateCodes = {},
): Promise<Map<ReadRow, Link[]>> {
  const links = new Map<ReadRow, Link[]>();
  for (const [name, field] of importedReferences(type)) {
    const { through, ifMissing } = field.imported ?? {};
    const target = recordTypeOf(context.catalog, field.to);
    if (!through && ifMissing !== 'create' && !target.formerTitles) continue;
    const open = rows.flatMap((read) => {
      const label = read.labels[name];
      const meaning = meanings.get(name)?.get(label ?? '');
      const [title, code] = [through?.title, through?.code].map((each) =>
        read.values[each ?? '']?.toString(),
      );
      const { problem, ...mention } = { title, code, ...(label ? mentionIn(target, label) : {}) };
      const isSettled = !through && (meaning?.value ?? (!target.formerTitles && meaning?.several));
      if (isSettled || !(mention.title ?? mention.code)) return [];
      mention.code ??= lateCodes[keyOf(target, mention.title ?? '')];
      if (problem) read.problems.push({ field: name, message: problem });
      const cell = label || !through ? name : title ? through.title : through.code;
      return [{ read, mention, cell, labelled: meaning?.values ?? [] }];
    });
    const mentions = open.map(({ mention }) => mention);
    const find = await loadFinder(context, target, mentions, holders);
    for (const { read, mention, cell, labelled } of open) {
      const found = find(mention);
      const link = { ...found, ids: [...found.ids, ...labelled], name, field, target, mention, cell };
      links.set(read, [...(links.get(read) ?? []), link]);
      Reflect.deleteProperty(read.labels, name);
      Reflect.deleteProperty(read.values, name);
      const id = (found.record ?? found.undone)?.id;
      if (id) read.values[name] = id;
    }
  }
  return links;
}

/** A stored record keeps its reference if the row still fits it, or says what the record has always said. */
function keeps({ name, field, ids, cell }: Link, read: ReadRow, before: Stored): boolean {
  const { through } = field.imported ?? {};
  if (ids.includes(String(before[name]))) return true;
  if (!through || cell === name) return false;
  const changed = differences(before, read.values);
  return !(through.title in changed || through.code in changed);
}

/** Sets a row's references, and returns the missing records among them. `before` is its live record, if any. */
export function settleLinks(
  links: readonly Link[],
  read: ReadRow,
  before: Stored | undefined,
  missing: MissingRecords,
): [Link, Missing][] {
  const needed: [Link, Missing][] = [];
  for (const link of links) {
    const { name, field, target, mention, cell, record, undone, warning } = link;
    const { through, ifMissing } = field.imported ?? {};
    const held = before?.[name];
    if (held && keeps(link, read, before)) {
      read.values[name] = held;
      continue;
    }
    const wanted = { ...mention, type: target, codeField: codeFieldOf(target), row: read.row, undone };
    const absent = `${target.label}“${String(mention.title ?? mention.code)}”不在系统中，请先新增或核对名称`;
    const stored = through && before?.[through.title];
    const meant =
      held && field.fixed
        ? `本行的${target.label}与系统中这条记录的不同${stored ? `（系统中是“${String(stored)}”）` : ''}，且不能通过导入修改，请核对`
        : (link.problem ?? record ?? (ifMissing === 'create' ? missing.propose(wanted) : absent));
    if (typeof meant === 'string') {
      read.problems.push({ field: cell, message: meant });
      const column = read.labelColumns[name];
      if (column !== undefined && mention.title && !mention.code)
        read.unknown.push({ column, text: mention.title });
      continue;
    }
    read.values[name] = meant.id;
    if (warning) read.warnings.push(warning);
    if (!record) needed.push([link, meant as Missing]);
    if (before || !through) continue;
    const [title, code] = record ? [record[target.title], record[through.code]] : [meant.title, meant.code];
    if (title) read.values[through.title] ??= title;
    if (code) read.values[through.code] ??= code;
  }
  return needed;
}

/** Rejects a row whose missing records are not to be created. */
export function refuseUnwanted(
  { actor }: Context,
  needed: readonly [Link, Missing][],
  create: boolean,
): void {
  const refused = needed.flatMap(([{ cell }, { type, title }]) => {
    const may = actor.grants.has(permissionOf(type, 'add'));
    const advice = may
      ? `请核对${fieldOf(type, type.title).label}，或选择“同时新增缺少的记录”`
      : `您没有新增${type.label}的权限，请核对名称，或请同事先新增它`;
    return may && create ? [] : [{ cell, message: `${type.label}“${title}”不在系统中：${advice}` }];
  });
  if (refused[0]) throw new RowProblem(refused[0].cell, refused.map(({ message }) => message).join('；'));
}
