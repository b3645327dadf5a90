import type { DictionaryColour } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import type { Values } from '@qmc/records/contract';
import { announceDictionary } from '@qmc/records/server';
import { announce } from '@qmc/server-kit';
import type { RecordColumns, ServerModule } from '@qmc/server-kit';
import { dictionaryEntry } from '../../contract';
import { addEntry } from './entries';

export const dictionarySource: ServerModule['dictionarySource'] = {
  // Asked for each page of any list, so it reads no more than it needs.
  async entries({ db }, ...names) {
    const entries = await db
      .withTables<{ dictionaryEntry: RecordColumns & Values<typeof dictionaryEntry> }>()
      .selectFrom('dictionaryEntry')
      .select(['dictName', 'value', 'label', 'colour', 'status'])
      .$narrowType<{ colour: DictionaryColour | null }>()
      .where('dictName', 'in', names)
      .where('deletedAt', 'is', null)
      .orderBy('dictSort', (by) => by.asc().nullsLast())
      .orderBy('id')
      .execute();
    return entries.map(({ status, ...entry }) => ({ ...entry, disabled: status === 'disabled' }));
  },
  permissionToAdd: permissionOf(dictionaryEntry, 'add'),
  async add(context, dictName, value) {
    await addEntry(context, { dictName, value, label: value });
    await announce(context, dictionaryEntry.name);
    await announceDictionary(context, dictName);
  },
};
