import { randomBytes } from 'node:crypto';
import { registered } from '../core/catalog';
import { startClock } from '../core/clock';
import type { WriteContext } from '../core/context';
import { installDefaultMenus } from '../menu/default-menus';
import { installOnce, readInstalled } from '../core/install-once';
import { readSetting, writeSetting } from '../core/settings';

export function newStoreId({ db }: WriteContext): Promise<void> {
  return writeSetting(db, 'id', randomBytes(6).toString('hex'));
}

/** Returns the store's id. */
export async function installDefaults(context: WriteContext): Promise<string> {
  await context.lock('defaults');
  await readInstalled(context);
  await installOnce(context, 'store-id', () => newStoreId(context));
  await installOnce(context, 'clock', () => startClock(context));
  await installDefaultMenus(context);

  for (const install of registered(context.catalog, 'installDefaults')) await install(context);
  return String(await readSetting(context.db, 'id'));
}
