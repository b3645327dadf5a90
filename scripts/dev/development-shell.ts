import { join } from 'node:path';
import { compile, shellConfig } from '@qmc/federation/build';
import { webHash } from '../build/inputs';
import { readLockFile } from '../build/locked-packages';
import { renew } from '../build/outputs';
import { appFolder, CACHE, ROOT, SHELL } from '../workspace';

// React announces itself to this hook as it starts, long before a remote brings React Refresh along.
const HOOK = `<script>
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ ??= {
    renderers: new Map(),
    supportsFiber: true,
    inject(renderer) { return this.renderers.set(this.renderers.size + 1, renderer).size; },
    onScheduleFiberRoot() {},
    onCommitFiberRoot() {},
    onCommitFiberUnmount() {},
  };
</script>`;

/** A build of the shell with React's development version, without which a remote cannot reload hot. */
export async function developmentShell(): Promise<string> {
  const folder = join(CACHE, 'development-shell');
  await renew({
    name: 'the shell for development',
    folder,
    inputs: webHash(SHELL, readLockFile(ROOT)),
    async make() {
      const { files } = await compile(shellConfig(appFolder(SHELL), 'development'));
      return files.set(
        'console.html',
        Buffer.from(String(files.get('console.html')).replace('<head>', `<head>${HOOK}`)),
      );
    },
  });
  return folder;
}
