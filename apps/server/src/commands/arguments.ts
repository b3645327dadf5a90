import { findAccount, loadActor, openStore, setting } from '@qmc/server-kit';
import type { Account, Db, Handle, Store, WriteContext } from '@qmc/server-kit';
import { InvalidArgumentError, Option } from 'commander';
import { modules } from '../modules';
import { placesOf, storeLocation } from '../settings';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function oneLineOf(maxLength: number): (text: string) => string {
  return (text) => {
    const line = text.trim();
    if (line !== '' && line.length <= maxLength && !/\p{Cc}/u.test(line)) return line;
    throw new InvalidArgumentError(`Give one line of 1 to ${maxLength} characters.`);
  };
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export const demoOption = new Option('--demo', 'use the store of `serve --demo`');

export async function inStore<Result>(
  options: { demo?: boolean },
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  const store = await openStore(storeLocation(options), modules, { isServer: false });
  // Most likely the wrong folder, or a shell without the server's settings.
  if (store.isNew && !setting('QMC_DATA_DIR'))
    console.error(
      `Warning: there was no store in ${placesOf(storeLocation(options))}, so this works on a new one.`,
    );
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

/** Runs one transaction on the local store. */
export function withStore<Result>(
  options: { demo?: boolean },
  work: (context: WriteContext) => Promise<Result>,
): Promise<Result> {
  return inStore(options, ({ system }) => system.write(work));
}

async function accountNamed(db: Db, login: string, options: { demo?: boolean }): Promise<Account> {
  const account = await findAccount(db, { login });
  const { databaseUrl, dataDir } = storeLocation(options);
  const where = databaseUrl ? 'the database of QMC_DATABASE_URL' : dataDir;
  const hint = options.demo ? '' : "; for the demo's accounts, add --demo";
  if (!account) throw new Error(`There is no active account ${JSON.stringify(login)} in ${where}${hint}`);
  return account;
}

export function withAccount<Result>(
  login: string,
  options: { demo?: boolean },
  work: (context: WriteContext, account: Account) => Promise<Result>,
): Promise<Result> {
  return withStore(options, async (context) => work(context, await accountNamed(context.db, login, options)));
}

/** Works on the local store with one account's rights, and under its name in the logs. */
export function actingAs<Result>(
  login: string,
  options: { demo?: boolean },
  work: (handle: Handle, store: Store) => Promise<Result>,
): Promise<Result> {
  return inStore(options, async (store) => {
    const { db, catalog, origin } = store.system;
    const actor = await loadActor(db, catalog, await accountNamed(db, login, options));
    return work(store.as(actor, origin), store);
  });
}
