import { cp, mkdir, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { runNode } from './program';
import { ENTERPRISES, ROOT } from './qmc';
import type { Qmc } from './qmc';

export const ENTERPRISE_SCREEN = `apps/${ENTERPRISES}/web/enterprise/enterprise-list.screen.tsx`;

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

  async edit(file: string, from: string | RegExp, to: string) {
    const text = await readFile(join(this.folder, file), 'utf8');
    if (text.replace(from, to) === text) throw new Error(`${file} does not hold ${from}`);
    await writeFile(join(this.folder, file), text.replace(from, to));
  }

  /** Packs, publishes and promotes the enterprise remote as it stands here. */
  async ship(qmc: Qmc, version: string) {
    const archive = join(this.folder, `${version}.tgz`);
    await qmc.succeed(
      ['release', 'pack', ENTERPRISES, '--version', version, '--out', archive],
      {},
      this.folder,
    );
    await qmc.release('publish', archive);
    await qmc.release('promote', ENTERPRISES, version);
  }

  /** The arguments that make Node run a root npm script. */
  script(...args: string[]) {
    return [join(this.folder, 'scripts/run.js'), ...args];
  }

  run(...args: string[]) {
    return runNode(this.script(...args), { cwd: this.folder });
  }
}
