import { AsyncLocalStorage } from 'node:async_hooks';
import { createRequire } from 'node:module';
import { TestEnvironment } from 'jest-environment-node';

const load = createRequire(__filename);

// Jest makes one for each file and never disables it, so that every promise of a later file would pay for them all.
const storages = new Set<AsyncLocalStorage<unknown>>();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...args) {
  storages.add(this);
  return run.apply(this, args);
};

/** One copy of these modules and of all the sources behind them, as another instance of the server would have. */
function requireAnew(...files) {
  const sources = () => Object.keys(load.cache).filter((each) => /\.tsx?$/.test(each));
  const kept = Object.fromEntries(sources().map((each) => [each, load.cache[each]]));
  for (const each of sources()) Reflect.deleteProperty(load.cache, each);
  try {
    return Object.assign({}, ...files.map((file) => load(file)));
  } finally {
    Object.assign(load.cache, kept);
  }
}

/**
 * Jest loads every module anew for each file, in a sandbox that is slow to run in, which for the server was most of
 * the tests' time. Here a worker loads the product once, as Node does. Tests share its clock, errors, process and console.
 */
export class ServerEnvironment extends TestEnvironment {
  outside = { env: { ...process.env }, exit: process.exit, console };

  async setup() {
    await super.setup();
    Object.assign(this.global, { process, Error, worker: { require: load, requireAnew } });
    Object.defineProperty(this.global, 'Date', {
      configurable: true,
      get: () => Date,
      set: (fake) => (globalThis.Date = fake),
    });
    globalThis.console = this.global.console;
  }

  async teardown() {
    const { env, exit, console } = this.outside;
    for (const name of Object.keys(process.env))
      if (!(name in env)) Reflect.deleteProperty(process.env, name);
    Object.assign(process.env, env);
    process.exit = exit;
    globalThis.console = console;
    for (const storage of storages) storage.disable();
    storages.clear();
    await super.teardown();
  }
}
