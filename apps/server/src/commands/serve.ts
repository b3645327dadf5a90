import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  createHttp,
  openStore,
  placesOf,
  processLog,
  setting,
  storeLocation,
  trustedProxies,
  wholeNumber,
  workInBackground,
} from '@qmc/server-kit';
import { installBundledBuilds, installDemoReleases, serveConsole, serveHelp } from '@qmc/shell/server';
import type { Command } from 'commander';
import { checkFitForDemo, fillDemo, isDemo, upgradeOnlyDemo } from '../demo';
import { keepHeapSmall } from '../heap';
import { checkSettings } from '../known-settings';
import { checkAddressIsFree, colleaguesHint, explainListenError, originOf } from '../listen';
import type { Address } from '../listen';
import { modules } from '../modules';
import { forgiving, logLevel } from '../process-output';
import { programVersion } from '../program-version';
import { closerOf, stopRequested, stopTimes } from '../stop';
import { demoWelcome, firstAccountWelcome } from '../welcome';

const LAST_LINES_MS = 2000;

async function serve(
  options: Address & { demo?: boolean },
  buildDir: string,
  packageVersion: string,
): Promise<void> {
  checkSettings();
  keepHeapSmall();
  const times = stopTimes();
  const address = { host: options.host, port: options.port };
  const trustProxy = trustedProxies(setting('QMC_TRUST_PROXY'));
  await checkAddressIsFree(address);
  const location = storeLocation(options);
  const version = await programVersion(packageVersion, buildDir);
  const store = await openStore({ ...location, servesMany: true }, modules, {
    server: { version, name: address.port ? `${hostname()}:${address.port}` : hostname() },
    beforeUpgrade: options.demo ? upgradeOnlyDemo : undefined,
  });
  let stopping = false;
  let close: (() => Promise<void>) | undefined;
  try {
    const logger = processLog(forgiving(process.stderr), logLevel());
    const app = await createHttp(store, { logger, trustProxy, isStopping: () => stopping });
    app.addHook('onClose', workInBackground(store, app.log));
    close = closerOf(app, times);
    // From here on, or a Ctrl+C during the start would leave the store marked as in use.
    const stop = stopRequested(app, times);
    if (process.stdout.isTTY) console.log('Starting…');
    // Node itself would print every property of the error, and a driver keeps rows in those.
    process.once('uncaughtException', (error) => {
      app.log.fatal(error);
      process.exit(1);
    });
    if (options.demo) {
      await checkFitForDemo(store.system);
      await installDemoReleases(store.system, buildDir);
    }
    const { pages, notes } = await installBundledBuilds(store.system, buildDir);
    // After the releases, so that the log opens on people's work.
    if (options.demo) await fillDemo(store);
    serveConsole(app, store, pages);
    serveHelp(app, store, join(buildDir, 'help'));
    const welcome = await (options.demo ? demoWelcome(store) : firstAccountWelcome(store));
    await app.listen(address).catch((error: unknown) => {
      throw explainListenError(error, address);
    });

    const listening = app.server.address() as AddressInfo;
    const origin = originOf({ ...address, port: listening.port });
    const lines = [
      `qmc is serving ${origin}`,
      colleaguesHint(listening),
      `Version: ${version}`,
      `Data: ${placesOf(location)}`,
      ...(store.upgradeBackup
        ? [`The database was upgraded. Its backup from before is ${store.upgradeBackup}`]
        : []),
      ...(!options.demo && (await isDemo(store.system.db))
        ? ['Warning: this store holds the demo, with its accounts. Use an empty one for real data.']
        : []),
      ...notes,
      ...welcome(origin),
    ];
    console.log(lines.join('\n'));

    await stop;
    stopping = true;
    await sleep(times.delayMs);
  } finally {
    // Also after a failed start, as its background work has begun.
    await close?.();
    await store.close();
  }
  // Log lines that nobody reads would keep the process alive.
  setTimeout(() => process.exit(), LAST_LINES_MS).unref();
}

function buildFolder(programDir: string): string {
  const named = setting('QMC_BUILD_DIR');
  const folder = resolve(programDir, named ?? 'dist');
  if (named === undefined || existsSync(join(folder, 'shell'))) return folder;
  throw new Error(`QMC_BUILD_DIR must hold a build, and there is no folder shell in ${folder}`);
}

export function addServeCommand(program: Command, programDir: string): void {
  program
    .command('serve')
    .description('serve the API, the shell and the remotes on one port')
    .option('--host <host>', 'the address to listen on; 0.0.0.0 lets colleagues connect', '127.0.0.1')
    .option('--port <n>', 'the port; 0 takes any free one', wholeNumber(0, 65_535), 8080)
    .option('--demo', 'fill an empty store with invented data, in ./qmc-demo-data unless one is named')
    .action((options: Address & { demo?: boolean }) =>
      serve(options, buildFolder(programDir), String(program.version())),
    );
}
