import {
  demoOption,
  loadActor,
  oneLineOf,
  repeated,
  revokeApiTokens,
  wholeNumber,
  withAccount,
} from '@qmc/server-kit';
import type { Account, Cli, Context } from '@qmc/server-kit';
import type { Command } from 'commander';
import { MAX_TOKEN_NAME } from '../../contract';
import { issueToken } from './publishing-tokens';

interface CreateOptions {
  name: string;
  days: number;
  permission?: string[];
  remote?: string;
  demo?: boolean;
}

async function checkHeld(
  { db, catalog }: Context,
  account: Account,
  codes: readonly string[],
): Promise<void> {
  const { grants } = await loadActor(db, catalog, account);
  for (const code of codes) {
    if (grants.has(code)) continue;
    if (catalog.permissions.has(code)) throw new Error(`${account.login} lacks the permission ${code}`);
    const [resource = ''] = code.split(':');
    const alike = [...catalog.permissions.keys()].filter((each) => each.startsWith(`${resource}:`));
    const hint = alike.length > 0 ? `there are ${alike.join(', ')}` : 'the page /platform/right lists them';
    throw new Error(`There is no permission ${JSON.stringify(code)}; ${hint}`);
  }
}

export function addTokenCommands(program: Command, cli: Cli): void {
  const token = program.command('token').description('API tokens for scripts');

  token
    .command('create <login>')
    .description('print a new API token, which has the rights of that account')
    .option('--name <name>', 'what the token is for', oneLineOf(MAX_TOKEN_NAME), '命令行')
    .option('--days <n>', 'days until it expires', wholeNumber(1, 3650), 365)
    .option(
      '--permission <code>',
      'limit it to this permission, such as enterprise:view; repeat for more',
      repeated,
    )
    .option('--remote <remote>', "limit it to viewing, publishing and promoting this remote's releases")
    .addOption(demoOption)
    .action(async (login: string, { permission: permissions, ...options }: CreateOptions) => {
      const created = await withAccount(cli, login, options, async (context, account) => {
        await checkHeld(context, account, permissions ?? []);
        return issueToken(context, account, { ...options, permissions });
      });
      console.log(created);
    });

  token
    .command('revoke <login>')
    .description("revoke an account's API tokens")
    .option('--name <name>', 'only the tokens of this name')
    .addOption(demoOption)
    .action(async (login: string, options: { name?: string; demo?: boolean }) => {
      const count = await withAccount(cli, login, options, (context, account) =>
        revokeApiTokens(context, account, options.name),
      );
      if (count === 0)
        throw new Error(`${login} has no ${options.name ? `token named ${options.name}` : 'tokens'}`);
      console.log(`Revoked ${count} ${count === 1 ? 'token' : 'tokens'}.`);
    });
}
