import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import type { BrowserContext, Page } from '@playwright/test';
import { copyStore } from '../../server/testing/snapshot';
import { WeatherService } from '../../server/testing/weather-service';
import { DemoServer } from './demo-server';
import { removeNewerApis } from './oldest-browser';
import type { Env } from './program';
import { HOST_NAME, Qmc } from './qmc';

export { expect };

interface Fixtures {
  scratch: string;
  /** Makes an installation with an empty store, not yet started. */
  install: () => Qmc;
  /** A running installation with the demo data, as no test has yet changed it. */
  qmc: Qmc;
  /** A copy of it, not yet started, for other settings. Filling the demo anew would take seconds. */
  ownDemo: Qmc;
  /** A page in a browser of its own, for a second person. */
  colleague: Page;
  /** What no page may do: throw, break the content security policy, or ask another host. */
  offences: string[];
}

interface WorkerFixtures {
  /** Whether `qmc` goes on running from one test to the next. */
  sharesServer: boolean;
  /** What every installation gets: the address of a stand-in for the weather service. */
  settings: Env;
  demoServer: DemoServer;
}

function watch(context: BrowserContext, offences: string[]) {
  context.on('weberror', (error) => offences.push(`Uncaught: ${error.error().message}`));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) offences.push(message.text());
  });
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && ![HOST_NAME, '127.0.0.1'].includes(hostname))
      offences.push(`Asked ${request.url()}`);
  });
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern */
export const test = base.extend<Fixtures, WorkerFixtures>({
  sharesServer: [true, { option: true, scope: 'worker' }],
  settings: [
    async ({}, use) => {
      const weather = new WeatherService();
      await use(await weather.start());
      weather.stop();
    },
    { scope: 'worker' },
  ],
  demoServer: [
    async ({ settings }, use) => {
      const demo = await DemoServer.create(settings);
      await use(demo);
      await demo.remove();
    },
    { scope: 'worker' },
  ],
  async scratch({}, use) {
    const folder = await mkdtemp(join(tmpdir(), 'qmc-test-'));
    await use(folder);
    await rm(folder, { recursive: true, force: true });
  },
  async install({ scratch, settings }, use) {
    const all: Qmc[] = [];
    await use(() => {
      all.push(new Qmc(join(scratch, `data-${all.length}`), settings));
      return all.at(-1);
    });
    for (const qmc of all) await qmc.stop();
  },
  async qmc({ demoServer, sharesServer }, use) {
    await use(await demoServer.reset());
    if (!sharesServer) await demoServer.qmc.stop();
  },
  async ownDemo({ qmc, install }, use) {
    const copy = install();
    await copyStore(qmc.dataDir, copy.dataDir);
    copy.sql('delete from server_instance');
    copy.tokens = new Map(qmc.tokens);
    await use(copy);
  },
  async offences({}, use) {
    const offences: string[] = [];
    await use(offences);
    expect(offences).toEqual([]);
  },
  async context({ context, offences }, use) {
    watch(context, offences);
    await removeNewerApis(context);
    await use(context);
  },
  async colleague({ browser, offences }, use) {
    const context = await browser.newContext();
    watch(context, offences);
    await removeNewerApis(context);
    await use(await context.newPage());
    await context.close();
  },
});
