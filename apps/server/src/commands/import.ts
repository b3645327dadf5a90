import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { OWN_COLUMNS, MAX_IMPORT_BYTES } from '@qmc/contract';
import type { ImportDetail, MissingSummary, RecordType } from '@qmc/contract';
import { importNow } from '@qmc/server-kit';
import type { Command } from 'commander';
import { actingAs } from './arguments';
import { explained, recordTypes, tableCommand, typeNamed } from './tables';
import type { TableOptions } from './tables';

const importable = recordTypes.filter(({ match }) => match);

/** A header may itself hold an equals sign, and a field never does. */
function readMapping(type: RecordType, text: string): [header: string, field: string | null] {
  const [, header, wanted = ''] = /^(.+)=\s*(.*?)\s*$/s.exec(text) ?? [];
  if (!header) throw new Error(`--map takes HEADER=field, not ${JSON.stringify(text)}`);
  const fields = { ...type.fields, ...Object.fromEntries(OWN_COLUMNS.map((own) => [own.field, own])) };
  const name = Object.keys(fields).find((each) => each === wanted || fields[each]?.label === wanted);
  if (wanted && !name)
    throw new Error(`${type.name} has no field ${wanted}; it has ${Object.keys(fields).join(', ')}`);
  return [header, name ?? null];
}

function readPreset(type: RecordType, text: string): [field: string, title: string] {
  const [, wanted, title] = /^\s*(.+?)\s*=\s*(.+?)\s*$/s.exec(text) ?? [];
  if (!wanted || !title) throw new Error(`--set takes field=NAME, not ${JSON.stringify(text)}`);
  return [Object.keys(type.fields).find((name) => type.fields[name]?.label === wanted) ?? wanted, title];
}

async function readUpload(path: string): Promise<Buffer> {
  const fail = explained(`read ${path}`);
  if ((await stat(path).catch(fail)).size > MAX_IMPORT_BYTES)
    throw new Error(`${path} is over the limit of ${MAX_IMPORT_BYTES / 2 ** 20} MB; split it`);
  return readFile(path).catch(fail);
}

function missingLine({ resource, count, created, allowed }: MissingSummary, wanted: boolean): string {
  if (created > 0) return `Missing ${resource} records created: ${created}.`;
  const advice = wanted ? 'They would be created.' : 'Create them with --create-missing.';
  return `Missing ${resource} records: ${count}. ${allowed ? advice : 'This user may not add them.'}`;
}

function report(
  { counts, rejected, warnings, missing, createMissing }: ImportDetail,
  dryRun: boolean,
): string {
  const { created, updated, unchanged } = counts;
  return [
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...rejected.map(({ row, column, message }) => `Row ${row}${column ? `, ${column}` : ''}: ${message}`),
    ...missing.map((each) => missingLine(each, createMissing)),
    `${created} created, ${updated} updated, ${unchanged} unchanged, ${rejected.length} rejected.`,
    ...(dryRun ? ['This was a dry run: nothing was written.'] : []),
  ].join('\n');
}

async function importFile(
  resource: string,
  path: string,
  options: TableOptions & {
    map?: string[];
    set?: string[];
    sheet?: string;
    createMissing?: boolean;
    dryRun?: boolean;
  },
): Promise<void> {
  const { map = [], set = [], sheet, createMissing, dryRun = false } = options;
  const type = typeNamed(resource, importable);
  const headers = map.map((text) => readMapping(type, text));
  const preset = Object.fromEntries(set.map((text) => readPreset(type, text)));
  const file = { name: basename(path), content: await readUpload(path) };
  process.once('SIGINT', () => {
    console.error('qmc: Interrupted. Any rows written so far are kept; the same command finishes the import');
    process.exit(130);
  });
  const result = await actingAs(options.as, options, (handle, store) =>
    importNow(store, handle, type, file, { headers, sheet, preset, createMissing, dryRun }),
  );
  const { counts, warnings } = result;
  const rejected = result.rejected.map(({ row, column, message }) => ({ row, column, message }));
  const missing = result.missing.length > 0 ? result.missing : undefined;
  console.log(
    options.json ? JSON.stringify({ ...counts, rejected, warnings, missing }) : report(result, dryRun),
  );
}

function collect(text: string, all: string[] = []): string[] {
  return [...all, text];
}

export function addImportCommand(program: Command): void {
  tableCommand(program, 'import', importable)
    .description('import a spreadsheet or CSV file; rejected rows are listed, and do not fail the command')
    .argument('<file>')
    .option('--map <HEADER=field>', 'match a column to a field, or skip it with HEADER=; repeatable', collect)
    .option(
      '--set <field=NAME>',
      'the record for all rows that name none, such as schemeId; repeatable',
      collect,
    )
    .option('--create-missing', 'create the enterprises and agencies that rows name, if they do not exist')
    .option('--sheet <name>', 'the sheet to read, instead of the one whose headers match best')
    .option('--dry-run', 'report what would happen, and write nothing')
    .action(importFile);
}
