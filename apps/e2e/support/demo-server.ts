import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { takeSnapshot } from '../../server/testing/snapshot';
import type { Env, Program } from './program';
import { Qmc } from './qmc';

/** A worker's server with the demo data. It starts again only after a test that stopped it, or left a job running. */
export class DemoServer {
  private started: Program;
  private snapshot;
  private token: string;

  private constructor(readonly qmc: Qmc) {}

  static async create(settings: Env) {
    return new DemoServer(new Qmc(await mkdtemp(join(tmpdir(), 'qmc-test-')), settings));
  }

  private isReusable() {
    const { qmc, started } = this;
    return started?.running && qmc.sql(`select id from job where state = 'pending'`).length === 0;
  }

  /** Undoes what the last test did to the store. */
  async reset() {
    const { qmc } = this;
    const isReusable = this.isReusable();
    if (!isReusable) await qmc.stop();
    await this.snapshot?.restore();
    qmc.tokens = new Map(this.token && [['admin', this.token]]);
    if (isReusable) return qmc;

    // The snapshot's mark is that of a server which has gone.
    if (this.snapshot) qmc.sql('delete from server_instance');
    this.started = (await qmc.start(['--demo'])).server;
    this.token = await qmc.token();
    // A new one, as each start gives the demo's accounts new passwords.
    await this.snapshot?.remove();
    this.snapshot = await takeSnapshot(qmc);
    return qmc;
  }

  async remove() {
    await this.qmc.stop();
    await this.snapshot?.remove();
    await rm(this.qmc.dataDir, { recursive: true });
  }
}
