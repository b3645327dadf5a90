import type { Context } from '@qmc/server-kit';
import type { RecordType } from '../../contract';
import type { Row } from '../storage/columns';
import { allRows } from '../storage/stored-records';
import { codeFieldOf, loadFinder } from './find-referred';
import type { Mention } from './find-referred';
import type { FormerHolders } from './former-holders';
import { folded, namesIn, storedSpellings } from './identity';
import type { ReadRow } from './read-rows';

/**
 * Finds a row's record by a former title, as a reference would: one that the record lists, or one that the row does.
 * Each such row gets its record's title, by which it is then matched. Returns the new titles of those that rename it.
 */
export async function readFormerTitles(
  context: Context,
  type: RecordType,
  rows: readonly ReadRow[],
  holders: FormerHolders,
): Promise<Map<ReadRow, string>> {
  const renames = new Map<ReadRow, string>();
  const { title, formerTitles } = type;
  if (!formerTitles) return renames;
  const titleOf = ({ values }: ReadRow): string => folded(values[title] ?? '');
  const named = rows.filter((read) => read.id === undefined && titleOf(read) !== '');
  const former = await holders.of(context, type);
  const listedBy = new Map(named.map((read) => [read, namesIn(read.values[formerTitles])]));
  const inUse: Row[] = await allRows(context, type)
    .select(title)
    .where(title, 'in', ['', ...[...listedBy.values()].flat().flatMap(storedSpellings)])
    .execute();
  const present = new Set(inUse.map((row) => folded(row[title] ?? '')));
  const open = named.filter(
    (read) => former.has(titleOf(read)) || listedBy.get(read)?.some((name) => present.has(name)),
  );
  const mentionsOf = (read: ReadRow): Mention[] =>
    [titleOf(read), ...namesIn(read.values[formerTitles])].map((each) => ({
      title: each,
      code: read.values[codeFieldOf(type) ?? '']?.toString(),
    }));
  const find = await loadFinder(context, type, open.flatMap(mentionsOf), holders);
  for (const read of open) {
    const [own, ...earlier] = mentionsOf(read).map(find);
    const listed = listedBy.get(read) ?? [];
    const isListed = (name: unknown): boolean => listed.includes(folded(String(name)));
    const stored = own?.record?.[title];
    if (
      stored &&
      folded(stored) !== titleOf(read) &&
      former.get(titleOf(read))?.includes(String(own.record?.id))
    ) {
      // If the row lists the present title as former, the record has taken its old one again.
      if (isListed(stored)) renames.set(read, String(read.values[title]));
      else read.warnings.push(`表中写的是曾用名，已对应到现在的${type.label}，名称不变`);
      read.values[title] = stored;
    } else if (
      own?.problem &&
      own.ids.length > 1 &&
      own.ids.every((id) => former.get(titleOf(read))?.includes(id))
    )
      read.problems.push({ field: title, message: own.problem });
    else if (own?.ids.length === 0) {
      const [only, another] = earlier.flatMap(({ record }) =>
        record && isListed(record[title]) ? record : [],
      );
      if (!only || another) continue;
      renames.set(read, String(read.values[title]));
      read.values[title] = only[title] ?? null;
    }
  }
  return renames;
}
