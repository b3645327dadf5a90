import { execFile, spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';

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
