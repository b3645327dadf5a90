import { fileURLToPath } from 'node:url';
import { buildRemote, remoteConfig } from '@qmc/federation/build';
import { filesWithManifest, withCompressedCopies } from '@qmc/federation/release';

/** A real build of today's sources, with a line above each screen, so that a visitor sees a rollback happen. */
export async function buildDemoRelease(folder: string, version: string): Promise<Map<string, Buffer>> {
  const config = remoteConfig(folder, version, 'production');
  config.module?.rules?.push({
    test: /\.screen\.tsx$/,
    resourceQuery: /^$/,
    enforce: 'pre',
    loader: fileURLToPath(new URL('./mark-screen-loader.js', import.meta.url)),
  });
  const { manifest, files } = await buildRemote(folder, version, config);
  const about = { notes: '演示用的上一个版本：每个页面顶部多一行提示，回滚到它就能看到' };
  return withCompressedCopies(filesWithManifest({ manifest: { ...manifest, about }, files }));
}
