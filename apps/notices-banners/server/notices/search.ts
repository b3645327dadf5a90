import { DEFAULT_PAGE_SIZE } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { giveWay, holdsWords, wordsOf } from '@qmc/outlet';
import type { EntryQuery } from '@qmc/outlet';
import { rareCandidates } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import type { noticeOutlet } from '../../contract';
import type { SiteRoot } from '../sites/site-route';
import { inBatches, listing } from './listing';
import { publicNotices } from './public-notices';
import { LONGEST_WORD, searchable } from './search-text';
import { noticeTables } from './tables';

const BATCH = 100;
const DEEPEST = 1000;
/** A word in more parts than this is met soon enough by reading from the latest notice on. */
const RARE_PARTS = 500;

async function holdingAll(
  context: Context,
  ids: readonly string[],
  words: readonly string[],
): Promise<readonly string[]> {
  let left = ids;
  for (const word of words) {
    const texts = noticeTables(context).selectFrom('noticeText').select('noticeId');
    const rows = await texts
      .where('noticeId', 'in', ['', ...left])
      .where(holdsWords('searchText', [word]))
      .execute();
    const holding = new Set(rows.map(({ noticeId }) => noticeId));
    left = left.filter((id) => holding.has(id));
    await giveWay(context);
  }
  return left;
}

/** In the platform's order, every notice that may hold the words. */
async function* candidates(
  context: Context,
  platformId: string,
  words: readonly string[],
  wanted: number,
): AsyncGenerator<string[]> {
  const parts = await rareCandidates(context, 'noticeText', words, RARE_PARTS);
  if (!parts) {
    for await (const batch of inBatches(context, { platformId }, Math.min(2 * wanted, BATCH)))
      yield batch.map(({ noticeId }) => noticeId);
    return;
  }
  const ids = parts.map((part) => part.slice(0, part.lastIndexOf('.')));
  const rows = await listing(context, { noticeIds: ids }).select('platformId').execute();
  const own = rows.flatMap((row) => (row.platformId === platformId ? row.noticeId : []));
  for (let at = 0; at < own.length; at += BATCH) yield own.slice(at, at + BATCH);
}

/** Stops at the end of the page, so it does not know how many notices there are in all. */
export async function searchNotices(
  context: Context,
  site: SiteRoot,
  { q, page = 0, size = DEFAULT_PAGE_SIZE }: EntryQuery,
): Promise<OutputOf<typeof noticeOutlet.search>> {
  const words = wordsOf(q)
    .map((word) => Array.from(searchable(word)).slice(0, LONGEST_WORD).join(''))
    .filter(Boolean);
  const end = (page + 1) * size;
  if (end > DEEPEST) throw new Refusal(422, `搜索最多给出前 ${DEEPEST} 条，请多加一个关键词`);
  const found: string[] = [];
  if (words.length > 0)
    for await (const ids of candidates(context, site.id, words, end))
      if (found.push(...(await holdingAll(context, ids, words))) > end) break;
  return {
    content: await publicNotices(context, site, found.slice(end - size, end)),
    hasMore: found.length > end,
  };
}
