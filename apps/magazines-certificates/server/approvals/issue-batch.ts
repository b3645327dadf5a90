import { setImmediate as nextTurn } from 'node:timers/promises';
import { today } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { applyAction } from '@qmc/records/server';
import { announce, Refusal } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { approvalBatch, approvalEntry, certificate, isHigher } from '../../contract';
import type { Batch, batchApi } from '../../contract';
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

/** Issues a certificate for every entry, or for none if anything is in the way. */
export async function issueAll(
  context: WriteContext,
  batch: Batch,
): Promise<OutputOf<typeof batchApi.actions.issue>> {
  const plan = await planIssue(context, batch);
  refuseObstacles(plan);

  const issuedOn = today();
  const more = { batchId: batch.id };
  for (const { entry, previous } of plan.entries) {
    const { enterpriseId, level, scope, agencyId, evaluatorId } = entry;
    const given = { level, agencyId, evaluatorId, issuedOn, reason: `通过名单：${batch.name}` };
    const isUpgrade = previous?.status === 'valid' && isHigher(plan.rules, level, previous.level);
    const { id } = await (previous
      ? renew(
          context,
          previous,
          { ...given, scope: scope ?? previous.scope },
          { ...more, ...(isUpgrade && { origin: 'upgraded' }) },
        )
      : issue(context, { ...given, enterpriseId, schemeId: batch.schemeId, scope }, more));
    await applyAction(context, approvalEntry, 'issue', entry, { certificateId: id });
    // SQLite's calls never wait, so readers would get no turn until the end.
    await nextTurn();
  }
  await applyAction(context, approvalBatch, 'issue', batch, { issuedOn });
  await announce(context, certificate.name);
  const renewed = plan.entries.filter(({ previous }) => previous).length;
  return { issued: plan.entries.length - renewed, renewed };
}
