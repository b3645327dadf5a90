import { DICTIONARY_FETCH_SIZE } from '@qmc/contract';
import { listRecords, moveRecord } from '@qmc/records/server';
import type { Move } from '@qmc/records/server';
import type { WriteContext } from '@qmc/server-kit';
import { dictionaryEntry } from '../../contract';
import { claimEntry } from './entries';
import type { Entry } from './entries';

const STEP = 10;

export async function moveEntry(context: WriteContext, move: Move): Promise<Entry> {
  const moved = await claimEntry(context, move.id);
  const { content } = await listRecords(context, dictionaryEntry, {
    filters: { dictName: moved.dictName },
    sort: [{ field: 'dictSort', order: 'asc' }],
    size: DICTIONARY_FETCH_SIZE,
  });
  return moveRecord(context, dictionaryEntry, content, move, { field: 'dictSort', step: STEP });
}
