import { afterEach, beforeEach, expect } from '@jest/globals';
import { federationNameOf } from '@qmc/federation/release';
import { fillDemo } from '../../src/demo';
import { installBuild } from '../builds';
import { releaseOf } from '../releases';
import { TestServer } from '../test-server';
import { serveCopies } from '../use-server';
import { WeatherService } from '../weather-service';
import { SCREENS } from '../worker/bundle';
import { originalStore } from '../worker/originals';
import { Network } from './network';
import { Page } from './page';
import { until } from './view';

/** A release whose entry script hands the shell that remote's screens from the bundle of the sources. */
function sourceRelease(remote, version) {
  const entry = `window.${federationNameOf(remote, version)} = {
    init() {},
    get: (screen) => screens['${remote}' + screen.slice(1)]().then((module) => () => module),
  };`;
  const needs = { screens: [...SCREENS.get(remote).keys()], shared: {}, imports: {} };
  return releaseOf(remote, version, { 'remoteEntry.js': entry }, needs);
}

function installReleases(store) {
  return installBuild(
    store,
    [...SCREENS.keys()].map((remote) => sourceRelease(remote, '1')),
  );
}

async function installDemo(store) {
  await fillDemo(store);
  await installReleases(store);
}

class ConsoleServer extends TestServer {
  network = new Network();
  url;
  /** The stand-in that the server is pointed at. */
  weather;
  pages = [];
  /** What the pages threw or logged as errors. A test that expects some takes them out. */
  errors = [];

  async open(modules) {
    await super.open(modules);
    this.network.attach(this.app.server);
    this.url = await this.listen();
  }

  /** A window of a browser of its own, in which `user` has signed in: a login, or a `Browser` that has. */
  async visit(address, user = 'admin') {
    const browser = typeof user === 'string' ? await this.browser().follow(await this.loginLink(user)) : user;
    const cookies = Object.entries(browser.cookies).map(([name, value]) => `${name}=${value}; Path=/`);
    this.network.tokens.add(browser.token);
    const page = new Page(this.network, (error) => this.errors.push(error?.stack ?? error));
    this.pages.push(page);
    await page.load(this.url + address, { cookies });
    return page;
  }
}

/** As `useServer`, with the demo's data unless `isEmpty`, and with `visit` to open the console in a window of jsdom. */
export function useConsole({ isEmpty = false } = {}) {
  const server = new ConsoleServer();
  beforeEach(async () => {
    server.weather = new WeatherService();
    Object.assign(process.env, await server.weather.start());
  });
  afterEach(async () => {
    try {
      // Or a call of this test could still write during the next.
      await until(() => expect(server.network.isQuiet).toBe(true));
    } finally {
      for (const page of server.pages.splice(0)) page.close();
      server.network.reset();
      server.weather.stop();
    }
    expect(server.errors.splice(0)).toEqual([]);
  });
  return serveCopies(server, {
    original: () =>
      isEmpty ? originalStore('console', installReleases) : originalStore('demo', installDemo),
  });
}
