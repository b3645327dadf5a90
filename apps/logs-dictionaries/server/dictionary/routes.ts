import { DICTIONARY_FETCH_SIZE, listDictionaryEntries } from '@qmc/contract';
import { announceDictionary, listRecords, recordRoutes } from '@qmc/records/server';
import { announce, route, writeRoute } from '@qmc/server-kit';
import type { Call, Route, WriteContext } from '@qmc/server-kit';
import {
  addDictionaryEntry,
  deleteDictionaryEntry,
  dictionaryApi,
  dictionaryEntry,
  editDictionaryEntry,
  moveDictionaryEntry,
} from '../../contract';
import { deleteDictionaries } from './dictionaries';
import { addEntry, deleteEntry, editEntry } from './entries';
import type { Entry } from './entries';
import { moveEntry } from './order';

/** Makes a change, and has it reach every open screen that shows the dictionary's values. */
function changeEntry(call: Call, change: (context: WriteContext) => Promise<Entry>): Promise<Entry> {
  return call.write(async (context) => {
    const entry = await change(context);
    await announce(context, dictionaryEntry.name);
    await announceDictionary(context, entry.dictName);
    return entry;
  });
}

export const dictionaryRoutes: Route[] = [
  ...recordRoutes(dictionaryApi, [
    writeRoute(dictionaryApi.delete, (context, { ids }) => deleteDictionaries(context, ids)),
  ]),
  route(listDictionaryEntries, ({ dictName, page, size = DICTIONARY_FETCH_SIZE }, call) =>
    listRecords(call, dictionaryEntry, {
      page,
      size,
      filters: { dictName },
      sort: [{ field: 'dictSort', order: 'asc' }],
    }),
  ),
  route(addDictionaryEntry, (values, call) => changeEntry(call, (context) => addEntry(context, values))),
  route(editDictionaryEntry, (update, call) => changeEntry(call, (context) => editEntry(context, update))),
  route(moveDictionaryEntry, (move, call) => changeEntry(call, (context) => moveEntry(context, move))),
  route(deleteDictionaryEntry, async ({ id }, call) => {
    await changeEntry(call, (context) => deleteEntry(context, id));
  }),
];
