import { demoOption, withStore } from '@qmc/server-kit';
import type { Cli } from '@qmc/server-kit';
import { readSite } from '@qmc/shell/server';
import { changeSettings } from '@qmc/users-roles/server';
import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';

const MAX_LENGTH = 200;

function oneLine(text: string): string {
  if (text.length > MAX_LENGTH || /\p{Cc}/u.test(text))
    throw new InvalidArgumentError(`Give one line of up to ${MAX_LENGTH} characters.`);
  return text.trim();
}

function policeNumber(text: string): string {
  const number = oneLine(text.normalize('NFKC'));
  if (number === '' || /(?<!\d)\d{14}(?!\d)/.test(number)) return number;
  throw new InvalidArgumentError('A public-security filing number holds 14 digits.');
}

export function addFooterCommand(program: Command, cli: Cli): void {
  program
    .command('footer')
    .description("show or change the pages' footer; an empty value returns a part to its default")
    .option('--text <text>', 'the copyright line', oneLine)
    .option('--icp <number>', 'the ICP filing number', oneLine)
    .option('--police <number>', 'the public-security filing number', policeNumber)
    .addOption(demoOption)
    .action(async (options: { text?: string; icp?: string; police?: string; demo?: boolean }) => {
      const given = Object.entries({
        footerTxt: options.text,
        caseNumber: options.icp,
        caseNumbers: options.police,
      });
      const changes = given.filter(([, value]) => value !== undefined);
      const site = await withStore(cli, options, async (context) => {
        if (changes.length > 0) await changeSettings(context, Object.fromEntries(changes));
        return readSite(context);
      });
      console.log(
        `Text:   ${site.footerTxt}\nICP:    ${site.caseNumber || '(none)'}\nPolice: ${site.caseNumbers || '(none)'}`,
      );
    });
}
