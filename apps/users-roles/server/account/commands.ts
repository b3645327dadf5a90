import { HANDED_OUT_PASSWORD_DAYS } from '@qmc/contract';
import {
  demoOption,
  findSecondFactor,
  hashPassword,
  randomPassword,
  revokeApiTokens,
  usableApiTokens,
  withAccount,
} from '@qmc/server-kit';
import type { Account, Cli, WriteContext } from '@qmc/server-kit';
import { Option } from 'commander';
import type { Command } from 'commander';
import { resetPassword, resetSecondFactor } from './reset-password';

interface ResetOptions {
  secondFactor?: boolean;
  keepTokens?: boolean;
  demo?: boolean;
}

/** Deals with the ways in that a password does not govern, and says what became of them. */
async function resetTheRest(
  context: WriteContext,
  account: Account,
  options: ResetOptions,
): Promise<string[]> {
  const { id } = account;
  const notes: string[] = [];
  if (await findSecondFactor(context.db, id)) {
    if (options.secondFactor) await resetSecondFactor(context, account);
    notes.push(
      options.secondFactor
        ? 'The second factor is removed.'
        : 'The second factor is still needed; --second-factor removes it.',
    );
  }
  const { length } = await usableApiTokens(context.db).where('accountId', '=', id).execute();
  if (!options.keepTokens) await revokeApiTokens(context, account);
  if (length > 0) {
    notes.push(
      options.keepTokens
        ? `API tokens that still work: ${length}. \`qmc token revoke\` ends them.`
        : `API tokens revoked: ${length}.`,
    );
  }
  return notes;
}

export function addUserCommands(program: Command, cli: Cli): void {
  program
    .command('user')
    .description('accounts')
    .command('reset-password <login>')
    .description(
      `print a password that must be replaced within ${HANDED_OUT_PASSWORD_DAYS} days; end the account's sessions, API tokens, sign-in links and lockout`,
    )
    .option('--second-factor', 'also remove the second factor and its recovery codes')
    .addOption(
      new Option('--revoke-tokens', "revoke the account's API tokens; the default").conflicts('keepTokens'),
    )
    .option('--keep-tokens', 'leave them working')
    .addOption(demoOption)
    .action(async (login: string, options: ResetOptions) => {
      const password = randomPassword();
      const passwordHash = await hashPassword(password);
      const notes = await withAccount(cli, login, options, async (context, account) => {
        await resetPassword(context, account, passwordHash);
        return resetTheRest(context, account, options);
      });
      console.log(password);
      for (const note of notes) console.error(note);
    });
}
