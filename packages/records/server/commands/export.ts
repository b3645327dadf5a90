import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { asAccount, explained } from '@qmc/server-kit';
import type { Cli } from '@qmc/server-kit';
import type { Command } from 'commander';
import { exportRecords } from '../exports/export-records';
import { recordTypes } from '../storage/record-types';
import { tableCommand, typeNamed } from './tables';
import type { TableOptions } from './tables';

async function exportFile(
  cli: Cli,
  resource: string,
  options: TableOptions & { out: string; unmasked?: boolean },
): Promise<void> {
  const { out, unmasked } = options;
  const type = typeNamed(resource, recordTypes(cli));
  const format = extname(out).slice(1).toLowerCase();
  if (format !== 'xlsx' && format !== 'csv')
    throw new Error(`--out must end in .xlsx or .csv, not ${JSON.stringify(out)}`);
  const draft = `${out}.${process.pid}.part`;
  const count = await asAccount(cli, options.as, options, async (handle) => {
    const started = await exportRecords(handle, type, {
      format,
      unmasked,
      sort: [{ field: 'createdAt', order: 'asc' }],
    });
    try {
      // A failure must not leave half a table that passes for a whole one.
      await pipeline(started.table, createWriteStream(draft));
      await rename(draft, out);
    } catch (error) {
      await rm(draft, { force: true });
      explained(`write ${out}`)(error);
    }
    return started.count;
  });
  console.log(options.json ? JSON.stringify({ exported: count }) : `Exported ${count} to ${out}.`);
}

export function addExportCommand(program: Command, cli: Cli): void {
  tableCommand(program, 'export', recordTypes(cli))
    .description('export every record that is not deleted')
    .requiredOption('--out <file>', 'a name that ends in .xlsx or .csv')
    .option('--unmasked', 'write sensitive fields in full; this is logged')
    .action(exportFile.bind(null, cli));
}
