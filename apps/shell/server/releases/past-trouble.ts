import { formatMinute } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import type { Finding } from '../../contract';
import { finding } from './findings';
import { getRemote, rollbackFrom } from './registry';
import type { ReleaseKey } from './registry';
import { countUsers } from './usage';

/** A release that throws passes every check, so what happened when it last ran is the only warning there is. */
export async function pastTrouble(context: Context, release: ReleaseKey): Promise<Finding[]> {
  const rollback = rollbackFrom(await getRemote(context, release.remote), release.version);
  const failed = (await countUsers(context, 'releaseFailure'))(release);
  const trouble: Finding[] = [];
  if (rollback) {
    const when = formatMinute(rollback.at);
    const [zh, en] =
      rollback.kind === 'auto-rollback'
        ? ['自动', 'automatically']
        : [` ${rollback.actorLogin} `, `by ${rollback.actorLogin}`];
    trouble.push(finding('past', `这个版本于 ${when} 被${zh}回滚`, `it was rolled back ${en} at ${when}`));
  }
  if (failed > 0)
    trouble.push(
      finding(
        'past',
        `有 ${failed} 位用户在这个版本遇到过故障`,
        `it has failed for ${failed} user${failed === 1 ? '' : 's'}`,
      ),
    );
  return trouble;
}
