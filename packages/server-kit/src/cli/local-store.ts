import type { Db } from '@qmc/database';
import { Option } from 'commander';
import type { Command } from 'commander';
import { findAccount } from '../access/accounts';
import type { Account } from '../access/accounts';
import { loadActor } from '../access/actor';
import type { Handle, Store, WriteContext } from '../core/context';
import { setting } from '../core/environment';
import type { ServerModule } from '../core/module';
import { openStore } from '../store/store';
import { placesOf, storeLocation } from './store-location';

/** What a feature's commands are given. */
export interface Cli {
  modules: readonly ServerModule[];
  /** Holds package.json and the bundled builds. */
  programDir: string;
}

export const demoOption = new Option('--demo', 'use the store of `serve --demo`');

export async function inStore<Result>(
  cli: Cli,
  options: { demo?: boolean },
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  const store = await openStore(storeLocation(options), cli.modules);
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
  cli: Cli,
  options: { demo?: boolean },
  work: (context: WriteContext) => Promise<Result>,
): Promise<Result> {
  return inStore(cli, options, ({ system }) => system.write(work));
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
  cli: Cli,
  login: string,
  options: { demo?: boolean },
  work: (context: WriteContext, account: Account) => Promise<Result>,
): Promise<Result> {
  return withStore(cli, options, async (context) =>
    work(context, await accountNamed(context.db, login, options)),
  );
}

/** Works on the local store with one account's rights, and under its name in the logs. */
export function asAccount<Result>(
  cli: Cli,
  login: string,
  options: { demo?: boolean },
  work: (handle: Handle, store: Store) => Promise<Result>,
): Promise<Result> {
  return inStore(cli, options, async (store) => {
    const { db, catalog, origin } = store.system;
    const actor = await loadActor(db, catalog, await accountNamed(db, login, options));
    return work(store.as(actor, origin), store);
  });
}

declare module '../core/module' {
  interface Feature {
    /** Adds subcommands to `qmc`. */
    commands?: readonly ((program: Command, cli: Cli) => void)[];
  }
}
