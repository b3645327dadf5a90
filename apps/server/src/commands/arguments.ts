import { findAccount, openStore } from '@qmc/server-kit';
import type { Account, WriteContext } from '@qmc/server-kit';
import { InvalidArgumentError, Option } from 'commander';
import { modules } from '../modules';
import { storeLocation } from '../settings';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export const demoOption = new Option('--demo', 'use the store of `serve --demo`');

/** Runs one transaction about one account on the local store. */
export async function withAccount<Result>(
  login: string,
  options: { demo?: boolean },
  work: (context: WriteContext, account: Account) => Promise<Result>,
): Promise<Result> {
  const location = storeLocation(options);
  const store = await openStore(location, modules, { isServer: false });
  try {
    return await store.system.write(async (context) => {
      const account = await findAccount(context.db, { login });
      const where = location.databaseUrl ? 'the database of QMC_DATABASE_URL' : location.dataDir;
      if (!account) throw new Error(`There is no active account ${JSON.stringify(login)} in ${where}`);
      return work(context, account);
    });
  } finally {
    await store.close();
  }
}
