import { DICTIONARY_FETCH_SIZE } from '@qmc/contract';
import { listRecords, Refusal, updateRecord } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { dictionaryEntry } from '../../contract';
import { claimEntry } from './entries';
import type { Entry } from './entries';

const STEP = 10;

/** A number between two neighbours, if there is one. A blank sorts last, so nothing follows it. */
function numberBetween(previous: Entry | undefined, next: Entry | undefined): number | undefined {
  if (previous?.dictSort === null) return undefined;
  const low = previous?.dictSort ?? -1;
  const high = next?.dictSort ?? Math.min(low + 2 * STEP, dictionaryEntry.fields.dictSort.max + 1);
  return high - low > 1 ? Math.ceil((low + high) / 2) : undefined;
}

/** Changes only the moved entry while there is room, so that a move is one line in the log. */
export async function moveEntry(
  context: WriteContext,
  { id, beforeId }: { id: string; beforeId: string | null },
): Promise<Entry> {
  const moved = await claimEntry(context, id);
  const { content } = await listRecords(context, dictionaryEntry, {
    filters: { dictName: moved.dictName },
    sort: [{ field: 'dictSort', order: 'asc' }],
    size: DICTIONARY_FETCH_SIZE,
  });
  if (beforeId === id) return moved;
  const others = content.filter((entry) => entry.id !== id);
  const place = beforeId === null ? others.length : others.findIndex((entry) => entry.id === beforeId);
  if (place < 0) throw new Refusal(409, '目标位置的字典项已被删除，或不在这个字典中，请重新调整顺序');
  if (content[place]?.id === id) return moved;

  const between = numberBetween(others[place - 1], others[place]);
  if (between !== undefined)
    return updateRecord(context, dictionaryEntry, { id, version: moved.version, dictSort: between });
  for (const [index, { id, version }] of others.toSpliced(place, 0, moved).entries())
    await updateRecord(context, dictionaryEntry, { id, version, dictSort: (index + 1) * STEP });
  return claimEntry(context, id);
}
