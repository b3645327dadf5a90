import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { archiveOf, releaseOf } from '../../server/testing/releases';
import type { Qmc } from './qmc';

export const RELEASE_API = '/api/systemManage/release';

/** Writes a small archive, whose manifest may be changed, and returns its path. It passes the gate but shows nothing. */
export async function smallArchive(folder: string, remote: string, version: string, changes = {}) {
  const { manifest, files } = releaseOf(remote, version);
  const path = join(folder, `${remote}-${version}.tgz`);
  await writeFile(path, await archiveOf({ manifest: { ...manifest, ...changes }, files }));
  return path;
}

/** Publishes such an archive without starting a process. */
export async function publishSmall(qmc: Qmc, remote: string, version: string, changes = {}) {
  const { manifest, files } = releaseOf(remote, version);
  const reply = await fetch(`${qmc.loopback}${RELEASE_API}/publish`, {
    method: 'POST',
    headers: { 'Authentication-Token': await qmc.token(), 'content-type': 'application/octet-stream' },
    body: await archiveOf({ manifest: { ...manifest, ...changes }, files }),
  });
  if (!reply.ok) throw new Error(await reply.text());
}

/** Signs in as a browser does, and says that a release failed there. */
export async function reportFailure(qmc: Qmc, login: string, failure: object) {
  const { headers } = await fetch(qmc.loopback + (await qmc.loginLink(login)), { redirect: 'manual' });
  const cookie = headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  const reply = await fetch(`${qmc.loopback}/api/user/releases/failure`, {
    method: 'POST',
    headers: { cookie, token: /TOEKN=([^;]+)/.exec(cookie)[1], 'content-type': 'application/json' },
    body: JSON.stringify({ screen: 'List', kind: 'crashed', ...failure }),
  });
  if (!reply.ok) throw new Error(await reply.text());
}
