import { cp, mkdir, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { markInstalled } from '../../../scripts/install.js';
import { ENTERPRISES, ROOT, test as base } from '../support';
import { Program, runNode } from '../support/program';
import type { Qmc } from '../support/qmc';

const LEFT_OUT = new Set(['.git', '.pnpm', '.cache', 'test-results', 'qmc-data', 'qmc-demo-data']);

/** A copy of this checkout that a test may edit and build. It borrows the installed packages. */
export class Checkout {
  private constructor(readonly folder: string) {}

  static async within(scratch: string) {
    const folder = join(scratch, 'checkout');
    await cp(ROOT, folder, {
      recursive: true,
      verbatimSymlinks: true,
      filter: (path) => !LEFT_OUT.has(basename(relative(ROOT, path))),
    });
    await symlink(join(ROOT, 'node_modules/.pnpm'), join(folder, 'node_modules/.pnpm'));
    return new Checkout(folder);
  }

  /** Lets pnpm work here without writing to the lender's records. Returns the settings that it then needs. */
  async separateInstallation() {
    const [lent, own] = [ROOT, this.folder].map((root) => join(root, 'node_modules/.pnpm'));
    await rm(own);
    await mkdir(own);
    for (const name of await readdir(lent)) {
      if (name.includes('@')) await symlink(join(lent, name), join(own, name));
      else await cp(join(lent, name), join(own, name), { recursive: true, verbatimSymlinks: true });
    }
    // On another disk, pnpm would choose another store and install everything again.
    const { storeDir } = JSON.parse(await readFile(join(own, '../.modules.yaml'), 'utf8'));
    return { npm_config_store_dir: dirname(storeDir) };
  }

  async write(file: string, text: string) {
    await mkdir(dirname(join(this.folder, file)), { recursive: true });
    await writeFile(join(this.folder, file), text);
  }

  /** Adds the remote `trial`, with these files and with the packages that a real remote has. */
  async addTrial(files: Record<string, string>) {
    const lender = join(this.folder, 'apps', ENTERPRISES);
    const manifest = JSON.parse(await readFile(join(lender, 'package.json'), 'utf8'));
    const own = { ...manifest, name: '@qmc/trial', exports: undefined };
    await this.write('apps/trial/package.json', `${JSON.stringify(own, null, 2)}\n`);
    await symlink(join(lender, 'node_modules'), join(this.folder, 'apps/trial/node_modules'));
    markInstalled(this.folder);
    await this.writeTrial(files);
  }

  async writeTrial(files: Record<string, string>) {
    for (const [file, text] of Object.entries(files)) await this.write(`apps/trial/${file}`, text);
  }

  /** Packs, publishes and promotes `trial` as it stands here. */
  async ship(qmc: Qmc, version: string) {
    const archive = join(this.folder, `${version}.tgz`);
    await qmc.succeed(['release', 'pack', 'trial', '--version', version, '--out', archive], {}, this.folder);
    await qmc.release('publish', archive);
    await qmc.release('promote', 'trial', version);
  }

  /** The arguments that make Node run a root npm script. */
  script(...args: string[]) {
    return [join(this.folder, 'scripts/run.js'), ...args];
  }

  run(...args: string[]) {
    return runNode(this.script(...args), { cwd: this.folder });
  }
}

export const test = base.extend<{ checkout: Checkout; npmRun: (...args: string[]) => Program }>({
  checkout: async ({ scratch }, use) => use(await Checkout.within(scratch)),
  async npmRun({ checkout, settings }, use) {
    const started = [];
    await use((...args) => {
      started.push(new Program(checkout.script(...args), { cwd: checkout.folder, env: settings }));
      return started.at(-1);
    });
    for (const program of started) await program.stop();
  },
});
