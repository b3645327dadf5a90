import { demoOption, serverOrigin, setting, withAccount } from '@qmc/server-kit';
import type { Cli } from '@qmc/server-kit';
import type { Command } from 'commander';
import { createLoginLink, LOGIN_LINK_MINUTES } from './login-links';

export function addLoginLinkCommand(program: Command, cli: Cli): void {
  program
    .command('login-link <login>')
    .description(`print an address that signs in once, within ${LOGIN_LINK_MINUTES} minutes`)
    .option('--server <url>', 'where browsers reach the server (default: QMC_SERVER)')
    .addOption(demoOption)
    .action(async (login: string, options: { server?: string; demo?: boolean }) => {
      const server = options.server ?? setting('QMC_SERVER');
      if (!server)
        throw new Error('Say where browsers reach the server, as in --server http://127.0.0.1:8080');
      const origin = serverOrigin(server, '--server');
      console.log(origin + (await withAccount(cli, login, options, createLoginLink)));
    });
}
