import { runInCheckout } from '@qmc/server-kit';
import type { Command } from 'commander';

export function addNewCommands(program: Command, programDir: string): void {
  program
    .command('new')
    .description('add to the source of this checkout')
    .command('remote <name>')
    .description('add a domain with one list screen under apps/<name>, as in training-courses')
    .option('--label <label>', 'its Chinese name, for the menu and the release centre (default: the name)')
    .action((name: string, { label }: { label?: string }) =>
      runInCheckout(programDir, 'new remote', ['new', name, ...(label === undefined ? [] : [label])]),
    );
}
