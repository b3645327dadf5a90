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

/** Runs one transaction on the local store. */
export async function withStore<Result>(
  options: { demo?: boolean },
  work: (context: WriteContext) => Promise<Result>,
): Promise<Result> {
  const store = await openStore(storeLocation(options), modules, { isServer: false });
  try {
    return await store.system.write(work);
  } finally {
    await store.close();
  }
}

export function withAccount<Result>(
  login: string,
  options: { demo?: boolean },
  work: (context: WriteContext, account: Account) => Promise<Result>,
): Promise<Result> {
  return withStore(options, async (context) => {
    const account = await findAccount(context.db, { login });
    const { databaseUrl, dataDir } = storeLocation(options);
    const where = databaseUrl ? 'the database of QMC_DATABASE_URL' : dataDir;
    const hint = options.demo ? '' : "; for the demo's accounts, add --demo";
    if (!account) throw new Error(`There is no active account ${JSON.stringify(login)} in ${where}${hint}`);
    return work(context, account);
  });
}
