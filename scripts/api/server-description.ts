import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Access } from '@qmc/contract';
import type { RecordType } from '@qmc/records/contract';
import type { OpenApi } from './openapi';
import { appFolder, ROOT } from '../workspace';

export interface DomainDescription {
  name: string;
  records: RecordType[];
  routes: { method: string; path: string; access?: Access }[];
}

/** A compatible migration, without its fills. */
export interface Added {
  /** Its domain, or `foundation`. */
  owner?: string;
  name: string;
  adds: { columns?: Record<string, object> };
}

export interface ServerDescription {
  compatibleMigrations: Added[];
  openApi: OpenApi;
  domains: DomainDescription[];
  permissions: string[];
  tables: string[];
  menuPaths: string[];
}

/** Asks the server as its sources stand now, on a store of its own. */
export async function describeServer(): Promise<ServerDescription> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('QMC_')));
  const args = ['--import', 'tsx', join(appFolder('server'), 'src/describe.ts')];
  try {
    const { stdout } = await promisify(execFile)(process.execPath, args, {
      cwd: ROOT,
      env,
      maxBuffer: 2 ** 28,
    });
    return JSON.parse(stdout) as ServerDescription;
  } catch (error) {
    const text = (error as { stderr?: string }).stderr ?? String(error);
    const [first = text] = /^\w*Error\b.*(\n.*ERROR.*)?/m.exec(text) ?? [];
    throw new Error(`The server does not start from these sources: ${first.replace(/\s+/g, ' ')}`, {
      cause: error,
    });
  }
}
