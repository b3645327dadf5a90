type Task = (args: string[]) => Promise<void>;

// Loaded on demand: a start with nothing to build should not wait for webpack.
const TASKS: Record<string, () => Promise<Task>> = {
  build: async () => (await import('./build/build')).build,
  command: async () => (await import('./build/build')).buildCommand,
  pack: async () => (await import('./build/pack')).pack,
  package: async () => (await import('./package/build-package')).buildPackage,
  new: async () => (await import('./new-remote/new-remote')).newRemote,
  api: async () => (await import('./api/api')).api,
  dev: async () => (await import('./dev/dev')).dev,
  check: async () => (await import('./test/check')).check,
  format: async () => (await import('./test/check')).format,
  test: async () => (await import('./test/test')).test,
  'test:postgres': async () => (await import('./test/test')).testOnPostgres,
  'test:server': async () => (await import('./test/test')).testServer,
  'test:previous': async () => (await import('./test/previous')).testPrevious,
  'test:tooling': async () => (await import('./test/test')).testTooling,
  'test:installs': async () => (await import('./test/test')).testInstalls,
  'test:cluster': async () => (await import('./test/cluster')).testCluster,
  screenshots: async () => (await import('./test/screenshots')).screenshots,
  bench: async () => (await import('./test/bench')).bench,
};

export async function runTask(name: string, args: string[]): Promise<void> {
  const load = TASKS[name];
  if (!load) throw new Error(`There is no task ${name}; there are start, ${Object.keys(TASKS).join(', ')}`);
  const task = await load();
  await task(args);
}
