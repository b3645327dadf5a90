import { checkUpgrade, isCompatible } from '@qmc/database';
import {
  demoOption,
  inStore,
  migrationsOf,
  openParts,
  placesOf,
  storeLocation,
  tableOf,
} from '@qmc/server-kit';
import type { Cli } from '@qmc/server-kit';
import type { Command } from 'commander';

interface Options {
  demo?: boolean;
  json?: boolean;
}

async function plan({ modules }: Cli, options: Options): ReturnType<typeof checkUpgrade> {
  const { database } = await openParts(storeLocation(options), modules);
  return checkUpgrade(database, migrationsOf(modules)).finally(() => database.close());
}

async function apply(cli: Cli, options: Options): Promise<void> {
  const { applied, pending } = await plan(cli, options);
  if (applied.length === 0)
    throw new Error(
      `There is no store in ${placesOf(storeLocation(options))}; give this command the server's settings`,
    );
  const backup = await inStore(cli, options, ({ upgradeBackup }) => Promise.resolve(upgradeBackup));
  const last = `The store is up to date.${backup ? ` Its backup from before is ${backup}` : ''}`;
  console.log([...pending.map(([id]) => `Ran ${id}.`), last].join('\n'));
}

async function check(cli: Cli, options: Options): Promise<void> {
  const { applied, pending, needsStop, newer } = await plan(cli, options);
  if (options.json) {
    console.log(JSON.stringify({ pending: pending.map(([id]) => id), needsStop, newer: [...newer.keys()] }));
    return;
  }
  const places = placesOf(storeLocation(options));
  if (applied.length === 0)
    console.log(`There is no store in ${places} yet, so this program would make one.`);
  else if (pending.length === 0) console.log(`The store in ${places} needs no migration.`);
  else {
    const table = tableOf(pending, {
      MIGRATION: ([id]) => id,
      KIND: ([, migration]) => (isCompatible(migration) ? 'compatible' : 'needs a stop'),
    });
    const verdict = needsStop
      ? 'Stop every server first. The way back is a restore of the backup that the upgrade makes.'
      : 'No stop is needed, and the way back is to start the older program.';
    console.log([...table, verdict].join('\n'));
  }
  if (newer.size > 0)
    console.log(
      `This program can run on it, and leaves alone what these have added: ${[...newer.keys()].join(', ')}.`,
    );
}

export function addUpgradeCommands(program: Command, cli: Cli): void {
  const upgrade = program.command('upgrade').description("bring the store's schema up to this program");
  upgrade
    .command('check')
    .description('say which migrations this program would run, and whether any needs a stop; changes nothing')
    .option('--json', 'print the result as JSON')
    .addOption(demoOption)
    .action(check.bind(null, cli));
  upgrade
    .command('apply')
    .description('run them now, beside the old server if none needs a stop, so that the restart is short')
    .addOption(demoOption)
    .action(apply.bind(null, cli));
}
