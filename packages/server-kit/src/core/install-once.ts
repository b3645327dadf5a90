import type { WriteContext } from './context';

const readAhead = new WeakMap<WriteContext, ReadonlySet<string>>();

/** Spares this transaction a query for each default that is there already: every command asks about hundreds. */
export async function readInstalled(context: WriteContext): Promise<void> {
  const rows = await context.db.selectFrom('installedDefault').select('name').execute();
  readAhead.set(context, new Set(rows.map(({ name }) => name)));
}

/** Runs `install` the first time a store meets `name`, so an upgrade never undoes an administrator's edit. */
export async function installOnce(
  context: WriteContext,
  name: string,
  install: () => Promise<unknown>,
): Promise<void> {
  if (readAhead.get(context)?.has(name)) return;
  const claimed = await context.db
    .insertInto('installedDefault')
    .values({ name })
    .onConflict((conflict) => conflict.doNothing())
    .returning('name')
    .executeTakeFirst();
  if (claimed) await install();
}
