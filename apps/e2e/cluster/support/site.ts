import { join } from 'node:path';
import pg from 'pg';
import { Qmc } from '../../support/qmc';
import type { Env } from '../../support/program';

export const ENTERPRISE_API = '/api/qualityManage/enterprise';

export async function query(url: string, statement: string, ...values: unknown[]) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement, values).finally(() => client.end())).rows;
}

/** A way into a site: an instance, or a proxy in front of some. */
export class Instance extends Qmc {
  constructor(
    private site: Site,
    dataDir: string,
    private env: Env,
  ) {
    super(dataDir, env);
    this.command = site.command ?? this.command;
  }

  run(args: string[], env: Env = {}) {
    return super.run(args, { ...this.env, ...env });
  }

  async loginLink(login: string) {
    return new URL(await this.succeed(['login-link', login, '--server', this.url])).href.slice(
      this.url.length,
    );
  }

  token() {
    return (this.site.token ??= super.token());
  }
}

/** One store, and the instances on it. With a bucket, each has a folder of its own, as on separate machines. */
export class Site {
  token: Promise<string>;
  /** Another build's, for the instances that are made from now on. */
  command?: string;
  private instances: Instance[] = [];

  constructor(
    readonly folder: string,
    readonly env: Env,
  ) {}

  instance(env: Env = {}, ownFolder = 'QMC_S3_BUCKET' in this.env) {
    const dataDir = join(this.folder, ownFolder ? `data-${this.instances.length}` : 'data');
    this.instances.push(new Instance(this, dataDir, { ...this.env, ...env }));
    return this.instances.at(-1);
  }

  async sql(statement: string, ...values: unknown[]) {
    const url = this.env.QMC_DATABASE_URL;
    return url ? query(url, statement, ...values) : this.instances[0].sql(statement, ...values);
  }

  async count(rows: string) {
    return Number((await this.sql(`select count(*) as n from ${rows}`))[0].n);
  }

  async stop() {
    await Promise.all(this.instances.map((instance) => instance.stop()));
  }
}
