import type { WriteContext } from '../context';

/** Runs `install` the first time a store meets `name`, so an upgrade never undoes an administrator's edit. */
export async function installOnce(
  { db }: WriteContext,
  name: string,
  install: () => Promise<unknown>,
): Promise<void> {
  const claimed = await db
    .insertInto('installedDefault')
    .values({ name })
    .onConflict((conflict) => conflict.doNothing())
    .returning('name')
    .executeTakeFirst();
  if (claimed) await install();
}
