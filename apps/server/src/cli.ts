import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { outageOf, Refusal } from '@qmc/server-kit';
import { Command } from 'commander';
import { addBackupCommands } from './commands/backup';
import { addExportCommand } from './commands/export';
import { addFooterCommand } from './commands/footer';
import { addImportCommand } from './commands/import';
import { addInvoiceCommands } from './commands/invoice';
import { addLoginLinkCommand } from './commands/login-link';
import { addNewCommands } from './commands/new';
import { addReleaseCommands } from './commands/release';
import { addServeCommand } from './commands/serve';
import { printable } from './commands/terminal';
import { addTokenCommands } from './commands/token';
import { addUserCommands } from './commands/user';
import { unknownSettings } from './known-settings';

function oneLine(text: string): string {
  return `qmc: ${printable(text.replace(/^error: /, ''))}\n`;
}

/** Runs the qmc command. `programDir` holds package.json and the bundled builds. */
export async function main(args: string[], programDir: string): Promise<void> {
  const { version } = JSON.parse(readFileSync(join(programDir, 'package.json'), 'utf8')) as {
    version: string;
  };
  const program = new Command('qmc')
    .version(version)
    // Or it would also take the --version of `release pack`.
    .enablePositionalOptions()
    .hook('preAction', () => {
      for (const text of unknownSettings(Object.keys(process.env)))
        process.stderr.write(oneLine(`warning: ${text}`));
    })
    .description('The quality-management console. QMC_DATA_DIR and QMC_DATABASE_URL choose the store.')
    .configureOutput({
      outputError: (text, write) => {
        write(oneLine(text));
      },
    });
  addServeCommand(program, programDir);
  addTokenCommands(program);
  addUserCommands(program);
  addLoginLinkCommand(program);
  addImportCommand(program);
  addExportCommand(program);
  addBackupCommands(program);
  addInvoiceCommands(program);
  addFooterCommand(program);
  addReleaseCommands(program, programDir);
  addNewCommands(program, programDir);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    const english = (error instanceof Refusal ? error : outageOf(error))?.english;
    process.stderr.write(oneLine(english ?? (error instanceof Error ? error.message : String(error))));
    process.exitCode = 1;
  }
}
