import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { createHttp, findAccount, FIRST_LOGIN, openStore, setting } from '@qmc/server-kit';
import type { Store } from '@qmc/server-kit';
import {
  createLoginLink,
  handOutPassword,
  installBundledBuilds,
  LOGIN_LINK_MINUTES,
  serveConsole,
} from '@qmc/shell/server';
import type { Command } from 'commander';
import { DEMO_ACCOUNTS, fillDemo, isDemo, upgradeOnlyDemo } from '../demo';
import { checkAddressIsFree, explainListenError, originOf } from '../listen';
import type { Address } from '../listen';
import { modules } from '../modules';
import { storeLocation } from '../settings';
import { wholeNumber } from './arguments';

const STOP_PATIENCE_MS = 5000;

/** Text to print once the server's address is known. */
type Welcome = (origin: string) => string[];

async function firstAccountWelcome({ system }: Store): Promise<Welcome> {
  const password = await handOutPassword(system, FIRST_LOGIN, { mustChange: true });
  return () =>
    password
      ? [
          '',
          `Sign in as ${FIRST_LOGIN} with the initial password: ${password}`,
          'You will be asked to choose your own. Until then, each start prints a new one.',
        ]
      : [];
}

async function demoWelcome({ system }: Store): Promise<Welcome> {
  const accounts: { heading: string; link: string }[] = [];
  for (const { login, role } of DEMO_ACCOUNTS) {
    const account = await findAccount(system.db, { login });
    if (!account) continue;
    const password = await handOutPassword(system, login, { mustChange: false });
    accounts.push({
      heading: `${login} (${role}), ${password ? `password: ${password}` : 'with the password that you chose'}`,
      link: await system.write((context) => createLoginLink(context, account)),
    });
  }
  return (origin) => [
    '',
    `Demo accounts. Each link signs in once, within ${LOGIN_LINK_MINUTES} minutes; each start prints new links and passwords.`,
    ...accounts.flatMap(({ heading, link }) => [`  ${heading}`, `    ${origin}${link}`]),
  ];
}

async function serve(options: Address & { demo?: boolean }, buildDir: string): Promise<void> {
  const address = { host: options.host, port: options.port };
  await checkAddressIsFree(address);
  const location = storeLocation(options);
  const store = await openStore(location, modules, {
    isServer: true,
    beforeUpgrade: options.demo ? upgradeOnlyDemo : undefined,
  });
  try {
    const app = await createHttp(store, {
      logger: { level: 'warn', stream: process.stderr },
      trustProxy: setting('QMC_TRUST_PROXY') ?? false,
    });
    if (options.demo) await fillDemo(store);
    const { pages, heldBack } = await installBundledBuilds(store.system, buildDir);
    serveConsole(app, store, pages);
    const welcome = await (options.demo ? demoWelcome(store) : firstAccountWelcome(store));
    await app.listen(address).catch((error: unknown) => {
      throw explainListenError(error, address);
    });

    const stopping = new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop));
    const origin = originOf({ ...address, port: (app.server.address() as AddressInfo).port });
    const lines = [
      `qmc is serving ${origin}`,
      `Data: ${location.dataDir}${location.databaseUrl ? ', and PostgreSQL' : ''}`,
      ...(!options.demo && (await isDemo(store.system.db))
        ? ['Warning: this store holds the demo, with its accounts. Use an empty one for real data.']
        : []),
      ...heldBack.map(
        ({ remote, live, bundled }) =>
          `${remote} stays on ${live}, which an operator chose. For this program's build: qmc release promote ${remote} ${bundled}`,
      ),
      ...welcome(origin),
    ];
    console.log(lines.join('\n'));

    await stopping;
    const cutOff = setTimeout(() => {
      app.server.closeAllConnections();
    }, STOP_PATIENCE_MS);
    await app.close();
    clearTimeout(cutOff);
  } finally {
    await store.close();
  }
}

export function addServeCommand(program: Command, programDir: string): void {
  program
    .command('serve')
    .description('serve the API, the shell and the remotes on one port')
    .option('--host <host>', 'the address to listen on; 0.0.0.0 lets colleagues connect', '127.0.0.1')
    .option('--port <n>', 'the port; 0 takes any free one', wholeNumber(0, 65_535), 8080)
    .option('--demo', 'fill an empty store with invented data, in ./qmc-demo-data unless one is named')
    .action((options: Address & { demo?: boolean }) =>
      serve(options, resolve(programDir, setting('QMC_BUILD_DIR') ?? 'dist')),
    );
}
