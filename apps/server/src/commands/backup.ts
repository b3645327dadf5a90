import { createReadStream, existsSync } from 'node:fs';
import { open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { formatInstant, formatSize } from '@qmc/contract';
import {
  audit,
  backupKey,
  openFiles,
  readBackup,
  restoreBackup,
  storeOfBackup,
  writeBackup,
} from '@qmc/server-kit';
import type { BackupSummary, Handle } from '@qmc/server-kit';
import type { Command } from 'commander';
import { modules } from '../modules';
import { placesOf, storeLocation } from '../settings';
import { demoOption, inStore } from './arguments';
import { explained } from './tables';
import { printable, printableJson } from './terminal';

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

/** An earlier backup of that name stays until the new one is whole. */
async function writeToFile(system: Handle, out: string): Promise<BackupSummary> {
  const draft = `${out}.${process.pid}.part`;
  const explain = explained(`write ${out}`);
  try {
    const summary = await writeBackup(system, (chunks) =>
      writeFile(draft, chunks, { mode: 0o600, flush: true }).catch(explain),
    );
    // With PostgreSQL, a script can name the right database and the wrong files.
    if (summary.files === 0 && summary.damaged.length > 0)
      throw new Error(
        `None of the store's ${summary.damaged.length} files was found; give this command the server's QMC_DATA_DIR and QMC_S3_ settings`,
      );
    await rename(draft, out).catch(explain);
    return summary;
  } finally {
    await rm(draft, { force: true }).catch(() => undefined);
  }
}

async function create(options: Options & { out: string }): Promise<void> {
  const { out } = options;
  const existing = await stat(out).catch(() => undefined);
  if (existing && !existing.isFile()) throw new Error(`--out must name a file, and ${out} is not one`);
  const places = placesOf(storeLocation(options));
  const backup = await inStore(options, async ({ system, id, isNew }) => {
    // Most likely a nightly script in the wrong folder, which must not cost the last good backup.
    if (existing?.size && (await storeOfBackup(createReadStream(out)).catch(explained(`read ${out}`))) !== id)
      throw new Error(
        `${out} exists, and is not a backup of the store in ${places}; move it away, or choose another name`,
      );
    if (isNew) console.error(`Warning: there was no store in ${places}, so this backs up a new one.`);
    const summary = await writeToFile(system, out);
    await system.write((context) =>
      audit(context, { action: 'add', resource: 'backup', summary: `在命令行备份到 ${basename(out)}` }),
    );
    return summary;
  });
  report(`Backed up ${places} to ${out}`, backup, damageOf(backup), options);
}

/** A path, or the name of a backup that the server keeps. */
async function openBackup(file: string, options: Options): Promise<AsyncIterable<Buffer>> {
  if (!existsSync(file) && /^[^/\\]+\.(tar|gz|tgz)$/.test(file)) {
    const location = storeLocation(options);
    const kept = await (await openFiles(location)).readStream(backupKey(file));
    if (kept) return kept;
    throw new Error(
      `There is no ${file} in this folder, nor among the backups kept in ${placesOf(location)}`,
    );
  }
  const found = await stat(file).catch(explained(`read ${file}`));
  if (!found.isFile()) throw new Error(`Cannot read ${file}: it is not a file`);
  return (await open(file).catch(explained(`read ${file}`))).createReadStream();
}

async function verify(file: string, options: Options): Promise<void> {
  const backup = await readBackup({ modules }, await openBackup(file, options));
  report('The backup is whole', backup, damageOf(backup), options);
}

async function restore(file: string, options: Options): Promise<void> {
  const restored = await restoreBackup(storeLocation(options), modules, () => openBackup(file, options));
  report(
    `Restored into ${placesOf(storeLocation(options))}`,
    restored,
    restored.warnings.map(({ en }) => en),
    options,
  );
}

export function addBackupCommands(program: Command): void {
  const backup = program.command('backup').description('backups of the database, uploads and releases');
  const command = (name: string, description: string): Command =>
    backup
      .command(name)
      .description(description)
      .option('--json', 'print the result as JSON')
      .addOption(demoOption);

  command('create', 'write a consistent backup, also while the server runs')
    .requiredOption('--out <file>', 'where to write it, such as qmc.tar')
    .action(create);
  command('verify <file>', 'read a backup to its end and check it; FILE may be a name from /backup').action(
    verify,
  );
  command(
    'restore <file>',
    'fill a store that has no records, on either database; stop its server first',
  ).action(restore);
}
