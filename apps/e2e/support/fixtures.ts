import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import type { BrowserContext, Page } from '@playwright/test';
import { WeatherService } from '../../server/testing/weather-service';
import { HOST_NAME, Qmc } from './qmc';

export { expect };

interface Fixtures {
  scratch: string;
  /** Every installation is pointed at this stand-in. */
  weather: WeatherService;
  /** Makes an installation with an empty store, not yet started. */
  install: () => Qmc;
  /** A running installation with the demo data. */
  qmc: Qmc;
  /** A page in a browser of its own, for a second person. */
  colleague: Page;
  /** What no page may do: throw, break the content security policy, or ask another host. */
  offences: string[];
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

export const test = base.extend<Fixtures, { demoStore: string }>({
  // Made once and copied for each test, as filling a store takes longer than most tests do.
  demoStore: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const qmc = new Qmc(await mkdtemp(join(tmpdir(), 'qmc-test-')), {});
      await (await qmc.start(['--demo'])).stop();
      await use(qmc.dataDir);
      await rm(qmc.dataDir, { recursive: true });
    },
    { scope: 'worker' },
  ],
  // eslint-disable-next-line no-empty-pattern -- as above
  async scratch({}, use) {
    const folder = await mkdtemp(join(tmpdir(), 'qmc-test-'));
    await use(folder);
    await rm(folder, { recursive: true, force: true });
  },
  // eslint-disable-next-line no-empty-pattern -- as above
  weather: ({}, use) => use(new WeatherService()),
  async install({ scratch, weather }, use) {
    const settings = await weather.start();
    const all: Qmc[] = [];
    await use(() => {
      all.push(new Qmc(join(scratch, `data-${all.length}`), settings));
      return all.at(-1);
    });
    for (const qmc of all) await qmc.stop();
    weather.stop();
  },
  async qmc({ install, demoStore }, use) {
    const qmc = install();
    await cp(demoStore, qmc.dataDir, { recursive: true });
    await use(await qmc.start(['--demo']));
  },
  // eslint-disable-next-line no-empty-pattern -- as above
  async offences({}, use) {
    const offences: string[] = [];
    await use(offences);
    expect(offences).toEqual([]);
  },
  async context({ context, offences }, use) {
    watch(context, offences);
    await use(context);
  },
  async colleague({ browser, offences }, use) {
    const context = await browser.newContext();
    watch(context, offences);
    await use(await context.newPage());
    await context.close();
  },
});
