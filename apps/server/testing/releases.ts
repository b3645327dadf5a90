import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { federationNameOf, filesWithManifest, integrityOf, writeFolder } from '@qmc/federation/release';
import { pack } from 'tar-stream';

/** What a shell would share to run them. */
export const PROVIDED = {
  react: { version: '19.3.0', exports: ['useState'] },
  '@qmc/shared/host': { version: '1.2.0', exports: ['useTab'] },
};

/** A small, valid release. The browser tests use real builds. */
export function releaseOf(remote, version, texts = { 'remoteEntry.js': `/* ${version} */` }, needs = {}) {
  const files = new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
  const manifest = {
    format: 1,
    remote,
    version,
    federationName: federationNameOf(remote, version),
    screens: ['List'],
    hostInterface: '^1.0.0',
    shared: { react: '^19.0.0' },
    imports: { react: ['useState'] },
    operations: [],
    permissions: [],
    files: Object.fromEntries([...files].map(([path, content]) => [path, integrityOf(content)])),
    ...needs,
  };
  return { manifest, files };
}

/** A gzipped tar of `[name or header, content]` pairs, however wrong they are. */
export async function tarOf(entries) {
  const tar = pack();
  for (const [header, content] of entries)
    tar.entry(typeof header === 'string' ? { name: header } : header, content);
  tar.finalize();
  return gzipSync(await buffer(tar), { level: 1 });
}

export function archiveOf(release, extraEntries = []) {
  return tarOf([...filesWithManifest(release), ...extraEntries]);
}

/** A program's build folder, with these releases and a shell that only names the first one's version. */
export async function writeBuild(folder, releases, provided = PROVIDED) {
  const { version } = releases[0].manifest;
  const shell = {
    'login.html': '',
    'console.html': `<p>Shell ${version}</p>`,
    'provided.json': JSON.stringify(provided),
    [`assets/${version}.js`]: '',
  };
  await writeFolder(join(folder, 'shell'), new Map(Object.entries(shell)));
  for (const release of releases)
    await writeFolder(join(folder, 'remotes', release.manifest.remote), filesWithManifest(release));
}
