import { addRecord, deleteRecords, findRecord, listRecords } from '@qmc/records/server';
import { installOnce, Refusal, registered } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { dictionary, dictionaryEntry } from '../../contract';
import { addEntry, lockEntries } from './entries';

/** Creates each dictionary that a domain declares, the first time this store meets it. */
export async function installDictionaries(context: WriteContext): Promise<void> {
  for (const { name, label, entries } of registered(context.catalog, 'dictionaries')) {
    await installOnce(context, `dictionary:${name}`, async () => {
      // An administrator may have made one of that name before the upgrade.
      if (await findRecord(context, dictionary, { name })) return;
      await addRecord(context, dictionary, { name, label });
      for (const [value, text] of entries) await addEntry(context, { dictName: name, value, label: text });
    });
  }
}

export async function deleteDictionaries(context: WriteContext, ids: string[]): Promise<{ count: number }> {
  for (const id of ids.toSorted()) {
    const found = await findRecord(context, dictionary, { id });
    if (!found) continue;
    const { name, label } = found;
    if (registered(context.catalog, 'dictionaries').some((declared) => declared.name === name)) {
      throw new Refusal(409, `“${label}”是系统表单使用的字典，不能删除`);
    }
    await lockEntries(context, name);
    const { totalElements } = await listRecords(context, dictionaryEntry, {
      filters: { dictName: name },
      size: 1,
    });
    if (totalElements > 0) throw new Refusal(409, `“${label}”还有 ${totalElements} 个字典项，请先删除它们`);
  }
  return deleteRecords(context, dictionary, ids);
}
