import { Refusal } from '@qmc/server-kit';
import { Command } from 'commander';
import { addFooterCommand } from './commands/footer';
import { addLoginLinkCommand } from './commands/login-link';
import { addReleaseCommands } from './commands/release';
import { addServeCommand } from './commands/serve';
import { addTokenCommands } from './commands/token';

function oneLine(text: string): string {
  return `qmc: ${text
    .replace(/^error: /, '')
    .trim()
    .replace(/\s*\n\s*/g, ' ')}\n`;
}

/** Runs the qmc command. `programDir` holds package.json and the bundled builds. */
export async function main(args: string[], programDir: string): Promise<void> {
  const program = new Command('qmc')
    .description('The quality-management console. QMC_DATA_DIR and QMC_DATABASE_URL choose the store.')
    .configureOutput({
      outputError: (text, write) => {
        write(oneLine(text));
      },
    });
  addServeCommand(program, programDir);
  addTokenCommands(program);
  addLoginLinkCommand(program);
  addFooterCommand(program);
  addReleaseCommands(program, programDir);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    const english = error instanceof Refusal ? error.english : undefined;
    process.stderr.write(oneLine(english ?? (error instanceof Error ? error.message : String(error))));
    process.exitCode = 1;
  }
}
