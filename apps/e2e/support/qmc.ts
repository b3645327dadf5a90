import { execFile, spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const HOST_NAME = 'qmc.test';
export const ENTERPRISES = 'enterprises-agencies-evaluators';

const COMMAND = join(ROOT, 'bin/qmc.js');

export type Env = Record<string, string>;

/** The developer's own settings must never point a test at a real store or server. */
export function cleanEnv(env: Env = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(QMC_|FORCE_COLOR$)/.test(name));
  return { ...Object.fromEntries(inherited), ...env };
}

export function runNode(args: string[], { env, cwd }: { env?: Env; cwd?: string } = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    execFile(
      process.execPath,
      args,
      { env: cleanEnv(env), cwd, maxBuffer: 2 ** 26 },
      (error, stdout, stderr) => {
        resolve({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr });
      },
    );
  });
}

/** A long-running program, with all that it has printed. */
export class Program {
  output = '';
  readonly child: ChildProcess;

  constructor(args: string[], { env, cwd }: { env?: Env; cwd?: string }) {
    this.child = spawn(process.execPath, args, {
      env: cleanEnv(env),
      cwd,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    for (const stream of [this.child.stdout, this.child.stderr])
      stream.on('data', (text) => (this.output += text));
  }

  get running() {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  async printed(pattern: RegExp) {
    while (!pattern.test(this.output)) {
      if (!this.running || this.output.includes('ERROR'))
        throw new Error(`The program failed before printing ${pattern}:\n${this.output}`);
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
    return pattern.exec(this.output);
  }

  async stop(signal?: NodeJS.Signals) {
    if (!this.running) return;
    this.child.kill(signal);
    await once(this.child, 'exit');
  }
}

/** One installation: a store, and the production build serving it. */
export class Qmc {
  server: Program;
  port = 0;
  private usedLinks = new Set<string>();
  private tokens = new Map<string, string>();

  constructor(
    readonly dataDir: string,
    private settings: Env,
  ) {}

  get url() {
    return `http://${HOST_NAME}:${this.port}`;
  }

  /** For Node, which does not know the host name. */
  get loopback() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** A restart keeps the port. */
  async start(args: string[] = [], env: Env = {}) {
    await this.stop();
    this.server = this.spawn(['serve', '--port', String(this.port), ...args], env);
    this.port = Number((await this.server.printed(/serving http:\S+:(\d+)\n/))[1]);
    return this;
  }

  async stop() {
    await this.server?.stop();
  }

  spawn(args: string[], env: Env = {}) {
    return new Program([COMMAND, ...args], { env: { QMC_DATA_DIR: this.dataDir, ...this.settings, ...env } });
  }

  run(args: string[], env: Env = {}, cwd?: string) {
    return runNode([COMMAND, ...args], { env: { QMC_DATA_DIR: this.dataDir, ...env }, cwd });
  }

  async succeed(args: string[], env: Env = {}, cwd?: string) {
    const { code, stdout, stderr } = await this.run(args, env, cwd);
    if (code !== 0) throw new Error(`qmc ${args.join(' ')} failed: ${stderr}`);
    return stdout.trim();
  }

  /** The path of a sign-in link: the one that the demo printed, or else one from the command line. */
  async loginLink(login: string) {
    const printed = new RegExp(`  ${login} \\(.+\\n +(\\S+)`).exec(this.server.output)?.[1];
    const link =
      printed && !this.usedLinks.has(printed)
        ? printed
        : await this.succeed(['login-link', login, '--server', this.url]);
    this.usedLinks.add(link);
    return link.slice(link.indexOf('/login/'));
  }

  async token(login = 'admin') {
    if (!this.tokens.has(login)) this.tokens.set(login, await this.succeed(['token', 'create', login]));
    return this.tokens.get(login);
  }

  async operatorEnv() {
    return { QMC_SERVER: this.loopback, QMC_TOKEN: await this.token() };
  }

  async release(...args: string[]) {
    return this.succeed(['release', ...args], await this.operatorEnv());
  }

  async post(path: string, body: object = {}) {
    const isForm = body instanceof FormData;
    const headers = {
      'Authentication-Token': await this.token(),
      ...(!isForm && { 'content-type': 'application/json' }),
    };
    return fetch(this.loopback + path, {
      method: 'POST',
      headers,
      body: isForm ? body : JSON.stringify(body),
    });
  }

  async api(path: string, body: object = {}) {
    const reply = await (await this.post(path, body)).json();
    if (reply.code !== 0) throw new Error(`${path}: ${reply.msg}`);
    return reply.data;
  }

  /** Reads or changes the store directly: to see a captcha's answer, or to set up a state quickly. */
  sql(statement: string, ...values: unknown[]) {
    const db = new Sqlite(join(this.dataDir, 'qmc.sqlite'));
    try {
      const prepared = db.prepare(statement);
      return prepared.reader ? prepared.all(...values) : [prepared.run(...values)];
    } finally {
      db.close();
    }
  }
}
