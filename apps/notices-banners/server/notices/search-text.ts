import { setTimeout as sleep } from 'node:timers/promises';
import { indexIfLarge, lockGuard } from '@qmc/records/server';
import { foldForSearch } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { notice } from '../../contract';
import { textOfBody } from './body-text';
import { editionOf } from './editions';
import { noticeTables } from './tables';

// PostgreSQL's time to index a text grows with the square of its length.
const PART_LENGTH = 1000;
/** Parts overlap by this much, so that no word is cut in two. */
export const LONGEST_WORD = 50;

const BATCH = 20;
const INDEXED_FROM = 500;

/** 示协[2026]1号 finds 示协〔2026〕1号, and ISO9001 finds ISO 9001. */
export function searchable(text: string): string {
  return foldForSearch(text).replace(/[\p{Ps}\p{Pe}\p{Pd}]| (?=[a-z\d])|(?<=[a-z\d]) /gu, '');
}

/** Stores the words by which visitors find a notice's edition. */
export async function storeSearchText(context: WriteContext, noticeId: string): Promise<void> {
  const tables = noticeTables(context);
  await tables.deleteFrom('noticeText').where('noticeId', '=', noticeId).execute();
  const edition = await editionOf(context, noticeId);
  if (!edition) return;
  const { title, number, source, summary, body } = edition;
  const characters = Array.from(searchable([title, number, source, summary, textOfBody(body)].join('\n')));
  const parts = Array.from({ length: Math.ceil(characters.length / PART_LENGTH) }, (_, part) => ({
    id: `${noticeId}.${part}`,
    noticeId,
    searchText: characters.slice(part * PART_LENGTH, (part + 1) * PART_LENGTH + LONGEST_WORD).join(''),
  }));
  await tables.insertInto('noticeText').values(parts).execute();
}

/** Gives their words to the editions of a store from before the search, and then indexes them. */
export async function prepareSearch(system: Handle, signal: AbortSignal): Promise<void> {
  const tables = noticeTables(system);
  for (let after: string | undefined = ''; after !== undefined && !signal.aborted;) {
    const editions = tables.selectFrom('noticeEdition').select('noticeId').where('noticeId', '>', after);
    const ids: string[] = (await editions.orderBy('noticeId').limit(500).execute()).map(
      ({ noticeId }) => noticeId,
    );
    const texts = await tables
      .selectFrom('noticeText')
      .select('noticeId')
      .where('noticeId', 'in', ['', ...ids])
      .execute();
    const done = new Set(texts.map(({ noticeId }) => noticeId));
    const missing = ids.filter((id) => !done.has(id));
    do {
      const batch = missing.splice(0, BATCH);
      if (batch.length > 0)
        await system.write(async (context) => {
          await lockGuard(context, notice);
          for (const id of batch) await storeSearchText(context, id);
        });
      await sleep(5);
    } while (missing.length > 0);
    after = ids.at(-1);
  }
  await indexIfLarge(system, 'noticeText', signal, { fromRows: INDEXED_FROM, batchRows: BATCH });
}
