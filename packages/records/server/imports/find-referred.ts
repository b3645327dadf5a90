import { readField } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import { fieldOf, nameOf } from '../../contract';
import type { RecordType } from '../../contract';
import type { Row } from '../storage/columns';
import { storedWhere } from '../storage/stored-records';
import type { Stored } from '../storage/stored-records';
import { explainDeletions } from './candidates';
import type { Candidate } from './candidates';
import type { FormerHolders } from './former-holders';
import { groupBy } from './group-by';
import { folded, namesIn, storedSpellings } from './identity';

/** What a row says about the record that it refers to. */
export interface Mention {
  title?: string;
  code?: string;
}

export interface Finding {
  /** Every stored record that the mention could stand for. */
  ids: string[];
  /** The one that it does stand for. With neither this nor a problem, it is missing. */
  record?: Stored;
  problem?: string;
  warning?: string;
  /** A record of an undone import, which comes back if the missing one is created. */
  undone?: Stored;
}

/** The field that holds a type's credit code. */
export function codeFieldOf({ fields }: RecordType): string | undefined {
  return Object.keys(fields).find((name) => fields[name]?.type === 'creditCode');
}

/** Looks into the recycle bin too, since a code stays taken there. */
async function fetchMentioned(
  context: Context,
  target: RecordType,
  mentions: readonly Mention[],
  former: FormerHolders,
): Promise<Candidate[]> {
  const codeField = codeFieldOf(target);
  const all = new Map<string, Candidate>();
  const fetch = async (name: string, values: Row[string][]): Promise<Stored[]> => {
    if (values.length === 0) return [];
    const records = await storedWhere(context, target, name, [...new Set(values)]);
    for (const record of records) all.set(record.id, { record, keys: [], undone: false, note: null });
    return records;
  };
  const titles = mentions.flatMap(({ title }) => (title ? storedSpellings(title) : []));
  await fetch(target.title, titles);
  if (codeField) {
    const given = mentions.flatMap(({ code }) => code ?? []);
    const coded = await fetch(codeField, given);
    const codes = new Set(coded.map((record) => record[codeField]));
    const holders = await former.of(context, target);
    await fetch(
      'id',
      mentions.flatMap(({ title, code }) => (title && !codes.has(code) && holders.get(folded(title))) || []),
    );
  }
  await explainDeletions(context, target, all);
  return [...all.values()];
}

function inBin(target: RecordType, { record, note }: Candidate): string {
  return `${nameOf(target, record)}在回收站中${note ? `（${note}）` : '，请先恢复它'}`;
}

export function ambiguity(
  target: RecordType,
  count: number,
  title: string,
  code: string | undefined,
): string {
  const advice = code ? `请补上它的${fieldOf(target, code).label}` : '请先合并或改名';
  return `有 ${count} 个名为“${title}”的${target.label}，无法确定是哪一个，${advice}`;
}

/** The code decides. Then comes the title, then a former one, among the records that have no other code. */
export async function loadFinder(
  context: Context,
  target: RecordType,
  mentions: readonly Mention[],
  holders: FormerHolders,
): Promise<(mention: Mention) => Finding> {
  const all = await fetchMentioned(context, target, mentions, holders);
  const codeField = codeFieldOf(target);
  const codeOf = (record: Stored): Row[string] => record[codeField ?? ''] ?? null;
  const byCode = new Map(all.map((each) => [codeOf(each.record), each]));
  const byTitle = groupBy(all, ({ record }) => [folded(record[target.title] ?? '')]);
  const byFormer = groupBy(all, ({ record }) => namesIn(record[target.formerTitles ?? '']));
  const codeLabel = codeField ? fieldOf(target, codeField).label : '';

  return ({ title = '', code }) => {
    const [named = [], former = []] = [byTitle, byFormer].map((index) => index.get(folded(title)));
    const coded = code === undefined ? undefined : byCode.get(code);
    const fitting = (some: Candidate[]): Candidate[] => some.filter(({ record }) => !code || !codeOf(record));
    const live = (some: Candidate[]): Candidate[] =>
      some.filter(({ record }) => !record.deletedAt && record.mayView);
    const meant = coded ? [coded] : fitting([...named, ...former]);
    const ids = meant.map(({ record }) => record.id);
    if (coded && live([coded]).length > 0) {
      const isKnown = !title || [...named, ...former].includes(coded);
      const owner = String(coded.record[target.title]);
      if (!isKnown && live(named).length > 0)
        return {
          ids,
          problem: `“${title}”是另一个已有的${target.label}，而${codeLabel}是“${owner}”的，请核对`,
        };
      const warning = isKnown
        ? undefined
        : `名称与${target.label}档案中的不同，已按${codeLabel}对应到“${owner}”`;
      return { ids, record: coded.record, warning };
    }
    const present = coded ? [] : live(fitting(named));
    const [only, ...others] = coded || present.length > 0 ? present : live(fitting(former));
    if (others.length > 0)
      return { ids, problem: ambiguity(target, others.length + 1, title, code ? undefined : codeField) };
    if (only) {
      const byName = code && `${target.label}档案中没有${codeLabel}，已按名称对应`;
      return {
        ids,
        record: only.record,
        warning: present[0] ? byName : `已按曾用名对应到${target.label}档案`,
      };
    }
    const undone = meant.find((each) => each.undone && each.record.mayUpdate)?.record;
    const binned = meant.find((each) => each.record.deletedAt && (coded ?? !each.undone));
    if (binned && !undone) return { ids, problem: inBin(target, binned) };
    if (coded && !undone) return { ids, problem: `${codeLabel}与您无权查看的${target.label}重复` };
    const warning = live(named)[0] && `已有同名的${target.label}，但${codeLabel}不同，按另一家处理`;
    return { ids, undone, warning };
  };
}

/** The reference's own columns hold a title, a code, or both. Nobody is named like a code. */
export function mentionIn(target: RecordType, label: string): Mention & { problem?: string } {
  const codeField = target.fields[codeFieldOf(target) ?? ''];
  const cells = label
    .split('\n')
    .map((text) => ({ text, ...(codeField ? readField(codeField, text) : { value: null }) }));
  const code = cells.find(({ value }) => value)?.value;
  const [named, another] = cells
    .filter(({ value }) => !value)
    .sort((one, other) => Number(/^\w+$/.test(one.text)) - Number(/^\w+$/.test(other.text)));
  return {
    ...(code && { code: String(code) }),
    ...(named && { title: String(readField(fieldOf(target, target.title), named.text).value ?? named.text) }),
    problem: another?.problem,
  };
}
