import { audit, cacheFigures, clearCacheHere, newId, Refusal, writeSetting } from '@qmc/server-kit';
import type { Db, WriteContext } from '@qmc/server-kit';

const settingOf = (name: string): string => `cacheCleared:${name}`;

/** Has every instance empty a cache, once the transaction commits. */
export async function clearCache(context: WriteContext, name: string): Promise<void> {
  const cache = cacheFigures().find((each) => each.name === name);
  if (!cache) throw new Refusal(404, '没有这个缓存', { en: 'No such cache' });
  await writeSetting(context.db, settingOf(name), newId());
  await audit(context, { action: 'clear', resource: 'cache', summary: `清空缓存“${cache.label}”` });
}

/** Returns a function that empties the caches that were cleared since its last call, and says if there were any. */
export function followClearings(db: Db): () => Promise<boolean> {
  const obeyed = new Map<string, string>();
  return async () => {
    const names = cacheFigures().map(({ name }) => name);
    const orders = await db
      .selectFrom('storeSetting')
      .selectAll()
      .where('name', 'in', names.map(settingOf))
      .execute();
    const fresh = orders.filter(({ name, value }) => obeyed.get(name) !== value);
    for (const { name, value } of fresh) {
      clearCacheHere(name.slice(settingOf('').length));
      obeyed.set(name, value);
    }
    return fresh.length > 0;
  };
}
