import { createApiToken, revokeApiTokens } from '@qmc/server-kit';
import type { Command } from 'commander';
import { demoOption, wholeNumber, withAccount } from './arguments';

export function addTokenCommands(program: Command): void {
  const token = program.command('token').description('API tokens for scripts');

  token
    .command('create <login>')
    .description('print a new API token, which has the rights of that account')
    .option('--name <name>', 'what the token is for', 'command line')
    .option('--days <n>', 'days until it expires', wholeNumber(1, 3650), 365)
    .addOption(demoOption)
    .action(async (login: string, options: { name: string; days: number; demo?: boolean }) => {
      const created = await withAccount(login, options, (context, account) =>
        createApiToken(context, account, options),
      );
      console.log(created);
    });

  token
    .command('revoke <login>')
    .description("revoke an account's API tokens")
    .option('--name <name>', 'only the tokens of this name')
    .addOption(demoOption)
    .action(async (login: string, options: { name?: string; demo?: boolean }) => {
      const count = await withAccount(login, options, (context, account) =>
        revokeApiTokens(context, account, options.name),
      );
      if (count === 0)
        throw new Error(`${login} has no ${options.name ? `token named ${options.name}` : 'tokens'}`);
      console.log(`Revoked ${count} ${count === 1 ? 'token' : 'tokens'}.`);
    });
}
