import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { outageOf, printable, Refusal, registered } from '@qmc/server-kit';
import { Command } from 'commander';
import { addFooterCommand } from './commands/footer';
import { addNewCommands } from './commands/new';
import { addServeCommand } from './commands/serve';
import { addUpgradeCommands } from './commands/upgrade';
import { unknownSettings } from './known-settings';
import { modules } from './modules';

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
  for (const addCommands of registered({ modules }, 'commands'))
    addCommands(program, { modules, programDir });
  addUpgradeCommands(program, { modules, programDir });
  addFooterCommand(program, { modules, programDir });
  addNewCommands(program, programDir);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    const english = (error instanceof Refusal ? error : outageOf(error))?.english;
    process.stderr.write(oneLine(english ?? (error instanceof Error ? error.message : String(error))));
    process.exitCode = 1;
  }
}
