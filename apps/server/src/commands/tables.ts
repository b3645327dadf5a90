// What `qmc import` and `qmc export` have in common.
import type { RecordType } from '@qmc/contract';
import { FIRST_LOGIN } from '@qmc/server-kit';
import { Option } from 'commander';
import type { Command } from 'commander';
import { modules } from '../modules';
import { demoOption } from './arguments';

export interface TableOptions {
  as: string;
  demo?: boolean;
  json?: boolean;
}

export const recordTypes = modules.flatMap((module) => module.records ?? []);

const namesOf = (types: readonly RecordType[]): string => types.map(({ name }) => name).join(', ');

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  ENOSPC: 'the disk is full',
};

export function explained(what: string): (error: unknown) => never {
  return (error) => {
    const problem = FILE_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''];
    throw problem ? new Error(`Cannot ${what}: ${problem}`, { cause: error }) : error;
  };
}

export function typeNamed(resource: string, types: readonly RecordType[]): RecordType {
  const type = types.find(({ name }) => name === resource);
  if (!type)
    throw new Error(`There is no resource ${JSON.stringify(resource)} for this; there are ${namesOf(types)}`);
  return type;
}

export function tableCommand(program: Command, name: string, types: readonly RecordType[]): Command {
  return program
    .command(name)
    .argument('<resource>', namesOf(types))
    .option('--json', 'print the result as JSON')
    .addOption(new Option('--as <login>', 'act with the rights of this account').default(FIRST_LOGIN))
    .addOption(demoOption);
}
