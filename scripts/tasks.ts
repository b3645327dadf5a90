type Task = (args: string[]) => Promise<void>;

// Loaded on demand: a start with nothing to build should not wait for webpack.
const TASKS: Record<string, () => Promise<Task>> = {
  build: async () => (await import('./build/build')).build,
  pack: async () => (await import('./build/pack')).pack,
  dev: async () => (await import('./dev/dev')).dev,
  check: async () => (await import('./test/check')).check,
  format: async () => (await import('./test/check')).format,
  test: async () => (await import('./test/test')).test,
  bench: async () => (await import('./test/test')).bench,
};

export async function runTask(name: string, args: string[]): Promise<void> {
  const load = TASKS[name];
  if (!load) throw new Error(`There is no task ${name}; there are start, ${Object.keys(TASKS).join(', ')}`);
  await (
    await load()
  )(args);
}
