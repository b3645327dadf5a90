import { DICTIONARY_FETCH_SIZE, listDictionaryEntries } from '@qmc/contract';
import { listRecords, recordRoutes, route } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import {
  addDictionaryEntry,
  deleteDictionaryEntry,
  dictionaryApi,
  dictionaryEntry,
  editDictionaryEntry,
} from '../../contract';
import { deleteDictionaries } from './dictionaries';
import { addEntry, deleteEntry, editEntry } from './entries';

export const dictionaryRoutes: Route[] = [
  ...Object.values({
    ...recordRoutes(dictionaryApi),
    delete: route(dictionaryApi.delete, ({ ids }, call) =>
      call.write((context) => deleteDictionaries(context, ids)),
    ),
  }),
  route(listDictionaryEntries, ({ dictName, page, size = DICTIONARY_FETCH_SIZE }, call) =>
    listRecords(call, dictionaryEntry, {
      page,
      size,
      filters: { dictName },
      sort: [{ field: 'dictSort', order: 'asc' }],
    }),
  ),
  route(addDictionaryEntry, (values, call) => call.write((context) => addEntry(context, values))),
  route(editDictionaryEntry, (update, call) => call.write((context) => editEntry(context, update))),
  route(deleteDictionaryEntry, async ({ id }, call) => {
    await call.write((context) => deleteEntry(context, id));
    return null;
  }),
];
