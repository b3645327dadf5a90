import { setImmediate as nextTurn } from 'node:timers/promises';
import { today } from '@qmc/contract';
import type { OutputOf, VersionedId } from '@qmc/contract';
import { announce, recordsFor, Refusal, takeStep } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { approvalBatch, approvalEntry, certificate, ISSUE_CERTIFICATES } from '../../contract';
import type { Batch, issueBatch } from '../../contract';
import { issue, renew } from '../certificates/issue';
import { planIssue } from './plan-issue';
import type { IssuePlan } from './plan-issue';

const OBSTACLES_NAMED = 3;

function refuseObstacles({ obstacles, entries }: IssuePlan): void {
  const all = [
    ...obstacles,
    ...entries.flatMap(({ entry, obstacles: own }) => own.map((text) => `${entry.name}：${text}`)),
  ];
  if (all.length === 0) return;
  const more = all.length > OBSTACLES_NAMED ? `；共 ${all.length} 个问题` : '';
  throw new Refusal(409, `一张证书也没有发出。${all.slice(0, OBSTACLES_NAMED).join('；')}${more}`);
}

/** The batch is read under the certificates' lock, so a second call waits, and then finds it issued. */
export async function issueAll(
  context: WriteContext,
  target: VersionedId,
): Promise<OutputOf<typeof issueBatch>> {
  const [batch] = (await recordsFor(context, approvalBatch, 'issue', [target], ISSUE_CERTIFICATES)) as [
    Batch,
  ];
  const plan = await planIssue(context, batch);
  refuseObstacles(plan);
  const issuedOn = today();
  const more = { batchId: batch.id };
  for (const { entry, previous } of plan.entries) {
    const { enterpriseId, level, scope, agencyId, evaluatorId } = entry;
    const given = { level, agencyId, evaluatorId, issuedOn, reason: `通过名单：${batch.name}` };
    const { id } = await (previous
      ? renew(
          context,
          { ...given, id: previous.id, version: previous.version, scope: scope ?? previous.scope },
          more,
        )
      : issue(context, { ...given, enterpriseId, schemeId: batch.schemeId, scope }, more));
    await takeStep(context, approvalEntry, 'issue', entry, { certificateId: id });
    // SQLite's calls never wait, so readers would get no turn until the end.
    await nextTurn();
  }
  await takeStep(context, approvalBatch, 'issue', batch, { issuedOn });
  for (const { name } of [approvalEntry, certificate]) await announce(context, name);
  const renewed = plan.entries.filter(({ previous }) => previous).length;
  return { issued: plan.entries.length - renewed, renewed };
}
