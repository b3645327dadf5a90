import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { freePort } from '../free-port';
import { onPath } from './steps';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** The folder of PostgreSQL's server programs. Debian keeps them off the PATH. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN_FOLDER)
    ? readdirSync(DEBIAN_FOLDER).sort((a, b) => Number(b) - Number(a))
    : [];
  const candidates = [
    onPath('initdb'),
    ...versions.map((version) => join(DEBIAN_FOLDER, version, 'bin/initdb')),
  ];
  const initdb = candidates.find((file) => file !== undefined && existsSync(file));
  return initdb && dirname(realpathSync(initdb));
}

/** PostgreSQL refuses to run as root. */
function unprivileged(): { uid: number; gid: number } | undefined {
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
}

export interface Switches {
  /** As in a crash: without a checkpoint, and cutting off its clients. */
  stop(): void;
  start(): void;
}

/** Runs `work` with the address of a new PostgreSQL server on loopback, and removes the server afterwards. */
export async function withPostgres(
  programs: string,
  work: (url: string, server: Switches) => Promise<void>,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'qmc-postgres-'));
  const user = unprivileged();
  const password = randomUUID();
  const call = (program: string, ...args: string[]): void => {
    execFileSync(join(programs, program), ['-D', 'data', ...args], {
      ...user,
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  };
  const stop = (): void => call('pg_ctl', 'stop', '--mode=immediate');
  const remove = (): void => {
    if (existsSync(join(folder, 'data/postmaster.pid'))) stop();
    rmSync(folder, { recursive: true, force: true });
  };
  // The server is a daemon, so Ctrl+C would not reach it.
  const interrupt = (): void => {
    remove();
    process.exit(130);
  };
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    writeFileSync(join(folder, 'password'), password);
    if (user) for (const path of [folder, join(folder, 'password')]) chownSync(path, user.uid, user.gid);
    call(
      'initdb',
      '--username=qmc',
      '--pwfile=password',
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      '--no-locale',
      '--no-sync',
    );
    // Only now, or another program could take it meanwhile.
    const port = await freePort();
    const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off`;
    const start = (): void => call('pg_ctl', 'start', '--wait', '--log=log', '-o', settings);
    start();
    await work(`postgres://qmc:${password}@127.0.0.1:${port}/postgres`, { stop, start });
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    remove();
  }
}
