import type { DictionaryColour, Values } from '@qmc/contract';
import type { RecordColumns, ServerModule } from '@qmc/server-kit';
import type { dictionaryEntry } from '../../contract';

export const dictionarySource: ServerModule['dictionarySource'] = {
  // Asked for each page of any list, so it reads no more than it needs.
  async entries({ db }, dictName) {
    const entries = await db
      .withTables<{ dictionaryEntry: RecordColumns & Values<typeof dictionaryEntry> }>()
      .selectFrom('dictionaryEntry')
      .select(['value', 'label', 'colour', 'status'])
      .$narrowType<{ colour: DictionaryColour | null }>()
      .where('dictName', '=', dictName)
      .where('deletedAt', 'is', null)
      .orderBy('dictSort', (by) => by.asc().nullsLast())
      .orderBy('id')
      .execute();
    return entries.map(({ status, ...entry }) => ({ ...entry, disabled: status === 'disabled' }));
  },
};
