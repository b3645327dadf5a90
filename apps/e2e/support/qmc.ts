import { createHash, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { Program, runNode } from './program';
import type { Env } from './program';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const HOST_NAME = 'qmc.test';
export const ENTERPRISES = 'enterprises-agencies-evaluators';

// Optimising code that is only briefly hot is a quarter of a start's cost. Later versions of Node lack this flag.
const OPTIMISES_LATE = process.version.startsWith('v20.') && !process.env.QMC_BENCH_RELEASED;
const NODE_FLAGS = OPTIMISES_LATE ? ['--interrupt-budget=2000000'] : [];

/** One installation: a store, and the production build serving it. */
export class Qmc {
  server: Program;
  port = 0;
  /** Another build's, after an upgrade. */
  command = join(ROOT, 'bin/qmc.js');
  tokens = new Map<string, string>();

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
    return new Program([...NODE_FLAGS, this.command, ...args], {
      env: { QMC_DATA_DIR: this.dataDir, ...this.settings, ...env },
    });
  }

  run(args: string[], env: Env = {}, cwd?: string) {
    return runNode([...NODE_FLAGS, this.command, ...args], {
      env: { QMC_DATA_DIR: this.dataDir, ...env },
      cwd,
    });
  }

  async succeed(args: string[], env: Env = {}, cwd?: string) {
    const { code, stdout, stderr } = await this.run(args, env, cwd);
    if (code !== 0) throw new Error(`qmc ${args.join(' ')} failed: ${stderr}`);
    return stdout.trim();
  }

  /** The path of a sign-in link. Written into the store, as the command takes a second to start. */
  async loginLink(login: string) {
    const token = randomUUID();
    this.sql(
      `insert into login_link (token_hash, account_id, expires_at) select ?, id, ? from account where login = ?`,
      createHash('sha256').update(token).digest('hex'),
      new Date(Date.now() + 3_600_000).toISOString(),
      login,
    );
    return `/login/link?token=${token}`;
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
