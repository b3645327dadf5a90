import { InvalidRelease, MAX_ARCHIVE_BYTES, readArchive } from '@qmc/federation/release';
import { accountIdOf, loadRoles, Refusal, route, writeRoute } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import * as api from '../../contract';
import { beginCanary, finishCanary } from './canary';
import { failuresOf, noteFailure } from './failures';
import { judge } from './gate';
import { readHistory } from './history';
import { promote, rollBack } from './move';
import { beginPreview, leavePreview } from './preview';
import { prune } from './prune';
import { publish } from './publish';
import { checkReach, getRemote, releaseOf } from './registry';
import { releaseSummaries, remoteStates } from './summaries';
import { readServers } from './upgrades';
import { noteUse } from './usage';
import { changeWatch, readWatch } from './watch-settings';

const IN_BROWSER = { refuses: 'tokens' } as const;
const FROM_PAGE = { ...IN_BROWSER, passive: true };

function refuseInvalid(error: unknown): never {
  if (!(error instanceof InvalidRelease)) throw error;
  throw new Refusal(error.tooLarge ? 413 : 422, error.chinese, { en: error.message });
}

export const releaseRoutes: Route[] = [
  route(api.listReleases, async ({ remote }, call) => {
    const content = await releaseSummaries(call, remote);
    return { content, totalElements: content.length };
  }),
  route(api.listRemotes, async (_input, call) => ({
    remotes: await remoteStates(call),
    watch: await readWatch(call),
    roles: await loadRoles(call.db),
  })),
  route(api.listServers, (_input, call) => {
    checkReach(call, 'qmc serve');
    return readServers(call);
  }),
  route(api.listReleaseHistory, (query, call) => readHistory(call, query)),
  route(api.listReleaseFailures, (release, call) => failuresOf(call, release)),
  route(api.checkRelease, async ({ remote, version, for: purpose = 'promote' }, call) =>
    judge(call, releaseOf(await getRemote(call, remote), version), purpose),
  ),
  route(
    api.publishRelease,
    async (archive, call) => {
      const release = await readArchive(Buffer.from(archive)).catch(refuseInvalid);
      const { remote, version } = release.manifest;
      return { remote, version, ...(await publish(call, release, { bundled: false })) };
    },
    { body: { maxBytes: MAX_ARCHIVE_BYTES } },
  ),
  route(api.promoteRelease, (request, call) => promote(call, request)),
  route(api.rollBackRelease, (request, call) => rollBack(call, request)),
  route(api.startCanary, (request, call) => beginCanary(call, request)),
  writeRoute(api.endCanary, (context, { remote, reason }) =>
    finishCanary(context, remote, 'end-canary', reason),
  ),
  route(api.startPreview, (release, call) => beginPreview(call, release), IN_BROWSER),
  route(
    api.endPreview,
    ({ remote }, call) => call.write((context) => leavePreview(context, call, remote)),
    IN_BROWSER,
  ),
  route(api.pruneReleases, (request, call) => prune(call, request)),
  writeRoute(api.updateWatch, changeWatch),
  route(
    api.reportReleaseUse,
    (use, call) => call.write((context) => noteUse(context, accountIdOf(call), use)),
    FROM_PAGE,
  ),
  route(api.reportReleaseFailure, (report, call) => noteFailure(call, report), FROM_PAGE),
];
