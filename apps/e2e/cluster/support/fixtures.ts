import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPostgres, withPostgres } from '../../../../scripts/test/postgres';
import type { Switches } from '../../../../scripts/test/postgres';
import { demoPassword } from '../../support/actions';
import { test as base } from '../../support/fixtures';
import type { Env } from '../../support/program';
import { startNginx } from './nginx';
import { settingsOf, startSeaweed } from './seaweed';
import { query, Site } from './site';
import type { Instance } from './site';

export { expect } from '../../support/fixtures';

interface Services {
  postgres: Switches & { url: string; newDatabase(options?: string): Promise<string> };
  seaweed: Awaited<ReturnType<typeof startSeaweed>>;
  /** What every instance gets: the stand-in for the weather service, and trust in the proxy. */
  common: Env;
  /** Makes the settings of an empty store for several instances. */
  sharedStore: () => Promise<Env>;
  /** Filled once, so a test must not count on what others may change. */
  demo: Site & { passwordOf(login: string): string };
}

interface Fixtures {
  /** Makes a site on these settings, in this folder or a new one. */
  siteOn: (env: Env, folder?: string) => Site;
  /** Two running instances of the demo. */
  pair: [Instance, Instance];
  /** Starts nginx in front of the pair, or of other ports. */
  nginxWith: (file: string, upstreams?: { port: number }[]) => Promise<Instance>;
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern */
export const test = base.extend<Fixtures, Services>({
  postgres: [
    ({}, use) =>
      withPostgres(findPostgres(), (url, switches) =>
        use({
          ...switches,
          url,
          async newDatabase(options = '') {
            const name = `test_${randomBytes(6).toString('hex')}`;
            await query(url, `create database ${name} ${options}`);
            return new URL(`/${name}`, url).href;
          },
        }),
      ),
    { scope: 'worker', timeout: 180_000 },
  ],
  seaweed: [
    async ({}, use) => {
      const seaweed = await startSeaweed();
      await use(seaweed);
      await seaweed.stop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  common: [({ settings }, use) => use({ ...settings, QMC_TRUST_PROXY: '127.0.0.1' }), { scope: 'worker' }],
  sharedStore: [
    ({ postgres, seaweed }, use) =>
      use(async () => ({
        QMC_DATABASE_URL: await postgres.newDatabase(),
        QMC_SECRET_KEY: randomBytes(24).toString('hex'),
        ...settingsOf(await seaweed.newBucket()),
      })),
    { scope: 'worker' },
  ],
  demo: [
    async ({ common, sharedStore }, use) => {
      const site = new Site(await mkdtemp(join(tmpdir(), 'qmc-test-')), {
        ...common,
        ...(await sharedStore()),
      });
      const first = await site.instance().start(['--demo']);
      await first.stop();
      await use(Object.assign(site, { passwordOf: (login) => demoPassword(first, login) }));
      await site.stop();
      await rm(site.folder, { recursive: true });
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  async siteOn({ common, scratch }, use) {
    const sites: Site[] = [];
    await use((env, folder = join(scratch, `site-${sites.length}`)) => {
      sites.push(new Site(folder, { ...common, ...env }));
      return sites.at(-1);
    });
    for (const site of sites) await site.stop();
  },
  async pair({ demo }, use) {
    const [one, two] = await Promise.all([demo.instance().start(), demo.instance().start()]);
    await use([one, two]);
    await demo.stop();
  },
  async nginxWith({ demo, pair }, use) {
    const all = [];
    await use(async (file, upstreams = pair) => {
      all.push(await startNginx(file, upstreams));
      return Object.assign(demo.instance(), { port: all.at(-1).port });
    });
    for (const nginx of all) await nginx.stop();
  },
});
