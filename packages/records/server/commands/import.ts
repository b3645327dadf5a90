import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { asAccount, explained, repeated } from '@qmc/server-kit';
import type { Cli } from '@qmc/server-kit';
import type { Command } from 'commander';
import { choiceFor, importTargets, MAX_IMPORT_BYTES, REMARK } from '../../contract';
import type {
  ImportDetail,
  MissingSummary,
  RecordType,
  RejectionReason,
  UnknownValue,
  ValueChoice,
} from '../../contract';
import { importNow } from '../imports/import-now';
import { recordTypes } from '../storage/record-types';
import { tableCommand, typeNamed } from './tables';
import type { TableOptions } from './tables';

function importable(cli: Cli): RecordType[] {
  return recordTypes(cli).filter(({ match }) => match);
}

/** A header may itself hold an equals sign, and a field never does. */
function readMapping(type: RecordType, text: string): [header: string, field: string | null] {
  const [, header, wanted = ''] = /^(.+)=\s*(.*?)\s*$/s.exec(text) ?? [];
  if (!header) throw new Error(`--map takes HEADER=field, not ${JSON.stringify(text)}`);
  const targets = importTargets(type);
  const name = Object.keys(targets).find((each) => each === wanted || targets[each] === wanted);
  if (wanted && !name)
    throw new Error(`${type.name} has no field ${wanted}; it has ${Object.keys(targets).join(', ')}`);
  return [header, name ?? null];
}

function readPreset(type: RecordType, text: string): [field: string, title: string] {
  const [, wanted, title] = /^\s*(.+?)\s*=\s*(.+?)\s*$/s.exec(text) ?? [];
  if (!wanted || !title) throw new Error(`--set takes field=NAME, not ${JSON.stringify(text)}`);
  const targets = importTargets(type);
  return [Object.keys(targets).find((name) => targets[name] === wanted) ?? wanted, title];
}

/** A text may itself hold a colon or an equals sign. */
function readValue(given: string): ValueChoice {
  const [, column, text, value] = /^(.+?)[:：]\s*(.+?)\s*=\s*([^=]*?)\s*$/s.exec(given) ?? [];
  if (!column || !text) throw new Error(`--value takes HEADER:TEXT=VALUE, not ${JSON.stringify(given)}`);
  return { column, text, value: value || null };
}

function readAddition(given: string): ValueChoice {
  const [, column, text] = /^(.+?)[:：]\s*(.+?)\s*$/s.exec(given) ?? [];
  if (!column || !text) throw new Error(`--add-value takes HEADER:TEXT, not ${JSON.stringify(given)}`);
  return { column, text, value: text, add: true };
}

async function readTableFile(path: string): Promise<Buffer> {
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

function reasonLine({ rows, count, column, message }: RejectionReason): string {
  const which =
    count > 1
      ? `${count} rows (${rows.join(', ')}${count > rows.length ? ', …' : ''})`
      : `Row ${rows.join()}`;
  return `${which}${column ? `, ${column}` : ''}: ${message}`;
}

function unknownLine({ column, text, count, suggestion, otherwise }: UnknownValue): string {
  const value = suggestion?.label ?? (otherwise === 'rejected' ? 'VALUE' : '');
  return `Unknown in ${count} ${count > 1 ? 'rows' : 'row'}: --value '${column}:${text}=${value}'`;
}

function undecided({ unknown, values }: ImportDetail): UnknownValue[] {
  return unknown.filter(({ column, text }) => !choiceFor(values, column, text));
}

function report(detail: ImportDetail, dryRun: boolean): string {
  const { counts, reasons, warnings, missing, createMissing } = detail;
  const unlisted = counts.rejected - reasons.reduce((sum, { count }) => sum + count, 0);
  const { created, updated, unchanged } = counts;
  return [
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...reasons.map(reasonLine),
    ...(unlisted > 0 ? [`${unlisted} more rows were rejected; --json lists all.`] : []),
    ...undecided(detail).map(unknownLine),
    ...missing.map((each) => missingLine(each, createMissing)),
    `${created} created, ${updated} updated, ${unchanged} unchanged, ${counts.rejected} rejected.`,
    ...(dryRun ? ['This was a dry run: nothing was written.'] : []),
  ].join('\n');
}

async function importFile(
  cli: Cli,
  resource: string,
  path: string,
  options: TableOptions & {
    map?: string[];
    set?: string[];
    value?: string[];
    addValue?: string[];
    keepOthers?: boolean;
    sheet?: string;
    createMissing?: boolean;
    dryRun?: boolean;
  },
): Promise<void> {
  const {
    map = [],
    set = [],
    value = [],
    addValue = [],
    keepOthers,
    sheet,
    createMissing,
    dryRun = false,
  } = options;
  const type = typeNamed(resource, importable(cli));
  const headers = map.map((text) => readMapping(type, text));
  const preset = Object.fromEntries(set.map((text) => readPreset(type, text)));
  const values = [...value.map(readValue), ...addValue.map(readAddition)];
  if (keepOthers && !(REMARK in type.fields))
    throw new Error(`${type.name} has no remark to keep columns in`);
  const file = { name: basename(path), content: await readTableFile(path) };
  process.once('SIGINT', () => {
    console.error('qmc: Interrupted. Any rows written so far are kept; the same command finishes the import');
    process.exit(130);
  });
  const result = await asAccount(cli, options.as, options, (handle, store) =>
    importNow(store, handle, type, file, {
      headers,
      values,
      keepOthers,
      sheet,
      preset,
      createMissing,
      dryRun,
    }),
  );
  const { counts, warnings } = result;
  const rejected = result.rejected.map(({ row, column, message }) => ({ row, column, message }));
  const missing = result.missing.length > 0 ? result.missing : undefined;
  const unknown = undecided(result).map(({ column, text, count, suggestion }) => ({
    column,
    text,
    count,
    suggestion: suggestion?.label ?? null,
  }));
  console.log(
    options.json
      ? JSON.stringify({ ...counts, rejected, warnings, missing, ...(unknown.length > 0 && { unknown }) })
      : report(result, dryRun),
  );
}

export function addImportCommand(program: Command, cli: Cli): void {
  tableCommand(program, 'import', importable(cli))
    .description('import a spreadsheet or CSV file; rejected rows are listed, and do not fail the command')
    .argument('<file>')
    .option(
      '--map <HEADER=field>',
      'match a column to a field, or skip it with HEADER=; repeatable',
      repeated,
    )
    .option(
      '--set <field=NAME>',
      'the record for all rows that name none, such as schemeId; repeatable',
      repeated,
    )
    .option('--keep-others', 'keep the columns that match no field in the remark')
    .option(
      '--value <HEADER:TEXT=VALUE>',
      'read that text in that column as that value, or leave it out with HEADER:TEXT=; repeatable',
      repeated,
    )
    .option('--add-value <HEADER:TEXT>', "add that text to the column's dictionary; repeatable", repeated)
    .option('--create-missing', 'create the enterprises and agencies that rows name, if they do not exist')
    .option('--sheet <name>', 'the sheet to read, instead of the one whose headers match best')
    .option('--dry-run', 'report what would happen, and write nothing')
    .action(importFile.bind(null, cli));
}
