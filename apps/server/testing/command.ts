// What tests of the qmc command import as @qmc/testing/command.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { format } from 'node:util';
import { afterEach, beforeEach, expect, jest } from '@jest/globals';
import { main } from '../src/cli';

const ROOT = join(__dirname, '../../..');

/** Runs the command in this process, which spares the second that a new one takes to start. */
async function runAction(args, settings) {
  const { env } = process;
  const result = { code: 0, stdout: '', stderr: '' };
  let hasExited = false;
  const print = (stream, text) => hasExited || Boolean((result[stream] += text));
  const spies = [
    jest.spyOn(console, 'log').mockImplementation((...parts) => print('stdout', `${format(...parts)}\n`)),
    jest.spyOn(console, 'error').mockImplementation((...parts) => print('stderr', `${format(...parts)}\n`)),
    // Its handlers of signals and crashes would outlive it.
    ...['on', 'once'].map((method) => jest.spyOn(process, method).mockReturnThis()),
    ...['stdout', 'stderr'].map((stream) =>
      jest.spyOn(process[stream], 'write').mockImplementation((text) => print(stream, text)),
    ),
    jest.spyOn(process, 'exit').mockImplementation((code) => {
      [hasExited, result.code] = [true, code];
      throw new Error('The command has exited');
    }),
  ];
  // The developer's own settings must never point a test at a real store or server.
  const inherited = Object.entries(env).filter(([name]) => !name.startsWith('QMC_'));
  process.env = { ...Object.fromEntries(inherited), ...settings };
  try {
    await main(args, ROOT);
    return hasExited ? result : { ...result, code: process.exitCode ?? 0 };
  } finally {
    Object.assign(process, { env, exitCode: undefined });
    for (const spy of spies) spy.mockRestore();
  }
}

/** A failure whose one line matches `cause`. */
export function oneLine(cause) {
  return { code: 1, stdout: '', stderr: expect.stringMatching(new RegExp(`^qmc: .*${cause}.*\n$`)) };
}

/** The command on the store of `server`, or else on one that is not made yet, with a folder for its files. */
export function useCommand(server?) {
  let folder;
  beforeEach(async () => {
    folder = await mkdtemp(join(tmpdir(), 'qmc-test-'));
  });
  afterEach(() => rm(folder, { recursive: true }));

  const path = (name) => join(folder, name);
  const run = (args, settings = {}) => {
    const { dataDir = path('data'), databaseUrl = '' } = server?.location ?? {};
    return runAction(args, { QMC_DATA_DIR: dataDir, QMC_DATABASE_URL: databaseUrl, ...settings });
  };
  return {
    path,
    run,
    async write(name, content) {
      await writeFile(path(name), content);
      return path(name);
    },
    async succeed(args, settings?) {
      const { code, stdout, stderr } = await run(args, settings);
      if (code !== 0) throw new Error(`qmc ${args.join(' ')} failed: ${stderr}`);
      return stdout.trim();
    },
  };
}
