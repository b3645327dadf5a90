import { DICTIONARY_FETCH_SIZE } from '@qmc/contract';
import type { RecordOf, Values } from '@qmc/records/contract';
import {
  addRecord,
  deleteRecords,
  dictionaryValueUses,
  findRecord,
  getRecord,
  listRecords,
  restoreRecords,
  updateRecord,
} from '@qmc/records/server';
import { invalidField, Refusal } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { dictionary, dictionaryEntry } from '../../contract';

export type Entry = RecordOf<typeof dictionaryEntry>;
type EntryValues = Partial<Values<typeof dictionaryEntry>>;

/** Keeps a dictionary from being created twice, or deleted, while its entries change. */
export function lockEntries(context: WriteContext, dictName: string): Promise<void> {
  return context.lock(`dictionary-entries:${dictName}`);
}

async function usesOf(context: WriteContext, { dictName, value }: Entry): Promise<string | undefined> {
  const uses = await dictionaryValueUses(context, dictName, value);
  return uses.length > 0 ? uses.map(({ label, count }) => `${count} 条${label}记录`).join('、') : undefined;
}

/** Reads an entry once nobody else is changing its dictionary. */
export async function claimEntry(context: WriteContext, id: string): Promise<Entry> {
  await lockEntries(context, (await getRecord(context, dictionaryEntry, id)).dictName);
  return getRecord(context, dictionaryEntry, id);
}

/** Two choices that read alike could not be told apart in a form. */
async function refuseTwin(
  context: WriteContext,
  dictName: string,
  label: string | undefined,
  id?: string,
): Promise<void> {
  if (label === undefined) return;
  const { content } = await listRecords(context, dictionaryEntry, {
    filters: { dictName },
    size: DICTIONARY_FETCH_SIZE,
  });
  if (content.some((other) => other.label === label && other.id !== id)) {
    const message = `这个字典已有名为“${label}”的字典项`;
    throw new Refusal(409, message, { reason: 'duplicate', fields: [{ field: 'label', message }] });
  }
}

async function nextSort(context: WriteContext, dictName: string): Promise<number> {
  const last = await listRecords(context, dictionaryEntry, {
    filters: { dictName },
    sort: [{ field: 'dictSort', order: 'desc' }],
    size: 1,
  });
  return Math.min((last.content[0]?.dictSort ?? 0) + 10, dictionaryEntry.fields.dictSort.max);
}

export async function addEntry(context: WriteContext, values: EntryValues): Promise<Entry> {
  const { dictName = '', value = '' } = values;
  await lockEntries(context, dictName);
  // The customer's calls have no other way to begin a dictionary.
  const parent = await findRecord(context, dictionary, { name: dictName });
  if (!parent)
    await addRecord(context, dictionary, {
      name: dictName,
      label: dictName.slice(0, dictionary.fields.label.max),
    });
  if (parent?.deletedAt) await restoreRecords(context, dictionary, [parent.id]);

  await refuseTwin(context, dictName, values.label);
  const complete = {
    ...values,
    dictSort: values.dictSort ?? (await nextSort(context, dictName)),
    colour: values.colour ?? null,
    status: values.status ?? 'enabled',
  };
  const earlier = await findRecord(context, dictionaryEntry, { dictName, value });
  if (!earlier?.deletedAt) return addRecord(context, dictionaryEntry, complete);
  // An entry is nothing but its value and label, so adding a deleted value again simply revives it.
  await restoreRecords(context, dictionaryEntry, [earlier.id]);
  return updateRecord(context, dictionaryEntry, {
    ...complete,
    id: earlier.id,
    version: earlier.version + 1,
  });
}

export async function editEntry(
  context: WriteContext,
  update: EntryValues & { id: string; version?: number },
): Promise<Entry> {
  const entry = await claimEntry(context, update.id);
  await refuseTwin(context, entry.dictName, update.label, entry.id);
  const uses = update.value !== undefined && update.value !== entry.value && (await usesOf(context, entry));
  if (uses) throw invalidField('value', `已有 ${uses}使用这个字典值，不能修改；可以只改显示名称`);
  return updateRecord(context, dictionaryEntry, {
    ...update,
    version: update.version ?? entry.version,
    status: update.status ?? entry.status,
  });
}

export async function deleteEntry(context: WriteContext, id: string): Promise<Entry> {
  const entry = await claimEntry(context, id);
  const uses = await usesOf(context, entry);
  if (uses) {
    const instead = entry.status === 'disabled' ? '' : '，可以改为停用';
    const message = `“${entry.label}”正被 ${uses}使用（含已删除的），不能删除${instead}`;
    throw new Refusal(409, message, { reason: 'referred-to' });
  }
  await deleteRecords(context, dictionaryEntry, [id]);
  return entry;
}
