import { existsSync } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { formatInstant, formatSize } from '@qmc/contract';
import {
  audit,
  demoOption,
  explained,
  inStore,
  objectStoreSettings,
  openFiles,
  placesOf,
  printable,
  printableJson,
  setting,
  storeLocation,
  wholeNumber,
} from '@qmc/server-kit';
import type { Cli, FileStore } from '@qmc/server-kit';
import type { Command } from 'commander';
import { bestCopies, copiesIn, COPY_FOLDER } from './archive/copies';
import { decrypted, ENCRYPTED } from './archive/encryption';
import type { BackupSummary } from './archive/format';
import { backupKey } from './archive/kept-backups';
import { noteOutsideBackup } from './archive/outside-backups';
import { readBackup } from './archive/read-backup';
import { restoreBackup } from './archive/restore';
import { isOnDataDisk } from './archive/room';
import { MAX_GENERATIONS, writeGeneration } from './generations';

interface Options {
  demo?: boolean;
  json?: boolean;
}

function report(done: string, backup: BackupSummary, warnings: string[], { json }: Options): void {
  const { takenAt, withFiles, bytes, rows, files, damaged } = backup;
  const content = `${rows} rows and ${withFiles ? files : 'no'} files, ${formatSize(bytes)}`;
  const lines = [
    `${done}: ${content}, as of ${formatInstant(takenAt)} in Shanghai.`,
    ...warnings.map((warning) => `Warning: ${warning}`),
  ];
  console.log(
    json
      ? printableJson({ takenAt, withFiles, bytes, rows, files, damaged, warnings })
      : lines.map(printable).join('\n'),
  );
}

function damageOf({ damaged }: BackupSummary): string[] {
  return damaged.map((key) => `${key} was lost or altered before the backup.`);
}

async function create(cli: Cli, options: Options & { out: string; keep: number }): Promise<void> {
  const { out } = options;
  const existing = await stat(out).catch(() => undefined);
  if (existing && !existing.isFile()) throw new Error(`--out must name a file, and ${out} is not one`);
  const places = placesOf(storeLocation(options));
  const backup = await inStore(cli, options, async (store) => {
    const written = await writeGeneration(store, options, places);
    if (store.isNew && setting('QMC_DATA_DIR'))
      console.error(`Warning: there was no store in ${places}, so this backs up a new one.`);
    const isOffDisk = !(await isOnDataDisk(store.system, dirname(out)));
    await store.system.write(async (context) => {
      await audit(context, {
        action: 'add',
        resource: 'backup',
        summary: `在命令行备份到 ${basename(written.path)}`,
      });
      if (written.path === out) await noteOutsideBackup(context, written.takenAt, isOffDisk);
    });
    return written;
  });
  report(`Backed up ${places} to ${backup.path}`, backup, damageOf(backup), options);
  if (backup.path !== out)
    throw new Error(
      `The store has lost ${backup.damaged.length} of its files, so this backup is ${backup.path}, and ${out} is unchanged`,
    );
}

/** Guesses nothing: the latest may be of a new, empty installation or a trial, or lack files. */
async function latestCopy(place: FileStore, where: string): Promise<string> {
  const best = bestCopies(await copiesIn(place));
  if (!best[0]) throw new Error(`There is no backup under ${COPY_FOLDER}/ in ${where}`);
  if (best.length === 1 && best[0].isWhole) return best[0].name;
  const choices = best.map(
    ({ name, bytes, isWhole }) => `${name} (${formatSize(bytes)}${isWhole ? '' : ', not known to be whole'})`,
  );
  throw new Error(
    `Name one of the backups under ${COPY_FOLDER}/ in ${where}. The latest of each installation are ${choices.join(', ')}`,
  );
}

/** A path, the name of a backup that the server keeps, or the folder of a second place for its latest. */
async function openStored(
  file: string,
  options: Options,
): Promise<[name: string, content: AsyncIterable<Buffer>]> {
  if (!existsSync(file) && /^[^/\\]+\.(tar|gz|tgz)$/.test(file)) {
    const location = storeLocation(options);
    const kept = await (await openFiles(location)).readStream(backupKey(file));
    if (kept) return [file, kept];
    throw new Error(
      `There is no ${file} in this folder, nor among the backups kept in ${placesOf(location)}`,
    );
  }
  const found = await stat(file).catch(explained(`read ${file}`));
  const place = basename(file) === COPY_FOLDER ? dirname(file) : file;
  const path = found.isDirectory()
    ? join(place, COPY_FOLDER, await latestCopy(await openFiles({ dataDir: place }), place))
    : file;
  return [path, (await open(path).catch(explained(`read ${path}`))).createReadStream()];
}

async function openBackup(file: string, options: Options): Promise<AsyncIterable<Buffer>> {
  const [name, content] = await openStored(file, options);
  if (!name.endsWith(ENCRYPTED)) return content;
  const passphrase = setting('QMC_BACKUP_PASSPHRASE');
  if (!passphrase) throw new Error(`${name} is encrypted; give its passphrase in QMC_BACKUP_PASSPHRASE`);
  return decrypted(content, passphrase, name);
}

async function fetchCopy(named?: string): Promise<void> {
  const objectStore = objectStoreSettings();
  if (!objectStore)
    throw new Error("Name the second place's bucket in the QMC_S3_ variables, for this command only");
  const bucket = await openFiles({ dataDir: '', objectStore });
  const name = named ?? (await latestCopy(bucket, `the bucket ${objectStore.bucket}`));
  const content = await bucket.readStream(`${COPY_FOLDER}/${name}`);
  if (!content) throw new Error(`There is no ${COPY_FOLDER}/${name} in the bucket ${objectStore.bucket}`);
  const here = await openFiles({ dataDir: '.' });
  await here.writeStream(name, content).catch(explained(`write ${name}`));
  console.log(name);
}

async function verify(cli: Cli, file: string, options: Options): Promise<void> {
  const backup = await readBackup(cli, await openBackup(file, options));
  const { length } = backup.damaged;
  report(
    length > 0 ? 'The backup can be restored' : 'The backup is whole',
    backup,
    damageOf(backup),
    options,
  );
  if (length > 0) throw new Error(`The backup lacks ${length} of the store's files`);
}

async function restore(cli: Cli, file: string, options: Options & { plannedMove?: boolean }): Promise<void> {
  const restored = await restoreBackup(
    storeLocation(options),
    cli.modules,
    () => openBackup(file, options),
    options.plannedMove,
  );
  report(
    `Restored into ${placesOf(storeLocation(options))}`,
    restored,
    restored.warnings.map(({ en }) => en),
    options,
  );
}

export function addBackupCommands(program: Command, cli: Cli): void {
  const backup = program.command('backup').description('backups of the database, uploads and releases');
  const command = (name: string, description: string): Command =>
    backup
      .command(name)
      .description(description)
      .option('--json', 'print the result as JSON')
      .addOption(demoOption);

  command('create', 'write a consistent backup, also while the server runs')
    .requiredOption('--out <file>', 'where to write it, such as qmc.tar')
    .option(
      '--keep <n>',
      'generations to keep: qmc.tar, qmc.1.tar and so on',
      wholeNumber(1, MAX_GENERATIONS),
      7,
    )
    .action(create.bind(null, cli));
  command(
    'verify <file>',
    "read a backup to its end and check it; FILE may be a name from /backup, or a second place's folder",
  ).action(verify.bind(null, cli));
  command('restore <file>', 'fill a store that has no records, on either database; stop its server first')
    .option(
      '--planned-move',
      'the server was stopped before the backup and nobody has worked since, so hold nothing',
    )
    .action(restore.bind(null, cli));
  backup
    .command('fetch [name]')
    .description(
      "save a backup, by default the latest, from a second place's bucket to this folder, and print its name; name the bucket with QMC_S3_ variables",
    )
    .action(fetchCopy);
}
