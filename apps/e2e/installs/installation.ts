import { execFile, spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { promisify } from 'node:util';
import { cleanEnv } from '../support/program';
import { HOST_NAME, ROOT } from '../support/qmc';
import type { Env } from '../support/program';

/** As in a user's own terminal: without what `npm run` says about this checkout. */
function userEnv(env: Env) {
  const own = Object.entries(cleanEnv()).filter(
    ([name, value]) =>
      name === 'PATH' || !(/^npm_(?!config_)/.test(name) || value.includes(ROOT.slice(0, -1))),
  );
  return { ...Object.fromEntries(own), ...env };
}

export async function run(cwd: string, [program, ...args]: string[], env: Env = {}) {
  const options = { cwd, env: userEnv(env), maxBuffer: 2 ** 26 };
  return (await promisify(execFile)(program, args, options)).stdout.trim();
}

/** A folder outside the checkout, with the package installed in it. */
export class Installation {
  /** `--no` keeps npx from fetching another package of that name. */
  command = ['npx', '--no', '--', 'qmc'];
  url = '';
  private server: ChildProcess | undefined;

  constructor(
    readonly folder: string,
    readonly env: Env,
  ) {}

  /** As docs/administrator/installing.md says, unless `allowsScript` is false. */
  async install(args: string[], { env = {}, allowsScript = true } = {}) {
    await mkdir(this.folder);
    await run(this.folder, ['npm', 'init', '-y']);
    if (allowsScript)
      await run(this.folder, ['npm', 'pkg', 'set', 'allowScripts.better-sqlite3=true', '--json']);
    await run(this.folder, ['npm', 'install', ...args], env);
  }

  qmc(args: string[], env: Env = {}, cwd = this.folder) {
    return run(cwd, [...this.command, ...args], { ...this.env, ...env });
  }

  async serve(...flags: string[]) {
    const [program, ...args] = [...this.command, 'serve', '--port', '0', ...flags];
    // In a group of its own, as npx does not pass a signal on to the server.
    this.server = spawn(program, args, { cwd: this.folder, env: userEnv(this.env), detached: true });
    let output = '';
    const port = await new Promise((resolve, reject) => {
      this.server.stderr.on('data', (text) => (output += text));
      this.server.stdout.on('data', (text) => {
        const found = /serving http:\S+:(\d+)\n/.exec((output += text));
        if (found) resolve(found[1]);
      });
      this.server.once('error', reject).once('close', () => {
        this.server = undefined;
        reject(new Error(`The server did not start:\n${output}`));
      });
    });
    this.url = `http://${HOST_NAME}:${port}`;
  }

  async stop() {
    if (!this.server?.pid) return;
    process.kill(-this.server.pid, 'SIGTERM');
    await once(this.server, 'close');
  }
}
