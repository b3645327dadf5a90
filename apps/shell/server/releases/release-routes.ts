import { InvalidRelease, MAX_ARCHIVE_BYTES, readArchive } from '@qmc/federation/release';
import { Refusal, route } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { listReleases, promoteRelease, publishRelease, rollBackRelease } from '../../contract';
import { promote, rollBack } from './move';
import { publish } from './publish';
import { releaseSummaries } from './read-releases';

function refuseInvalid(error: unknown): never {
  if (!(error instanceof InvalidRelease)) throw error;
  throw new Refusal(error.tooLarge ? 413 : 422, error.chinese, { en: error.message });
}

export const releaseRoutes: Route[] = [
  route(listReleases, async ({ remote }, call) => {
    const content = await releaseSummaries(call, remote);
    return { content, totalElements: content.length };
  }),
  route(
    publishRelease,
    async (archive, call) => {
      const release = await readArchive(Buffer.from(archive)).catch(refuseInvalid);
      const { remote, version } = release.manifest;
      return { remote, version, created: await publish(call, release, { bundled: false }) };
    },
    { body: { maxBytes: MAX_ARCHIVE_BYTES } },
  ),
  route(promoteRelease, ({ remote, version }, call) =>
    call.write((context) => promote(context, remote, version)),
  ),
  route(rollBackRelease, ({ remote, to }, call) => call.write((context) => rollBack(context, remote, to))),
];
