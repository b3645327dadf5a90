// What `qmc import` and `qmc export` have in common.
import { demoOption, FIRST_LOGIN } from '@qmc/server-kit';
import { Option } from 'commander';
import type { Command } from 'commander';
import type { RecordType } from '../../contract';

export interface TableOptions {
  as: string;
  demo?: boolean;
  json?: boolean;
}

const namesOf = (types: readonly RecordType[]): string => types.map(({ name }) => name).join(', ');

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
