import { today } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import { getRecord, isInScope } from '@qmc/records/server';
import type { Context } from '@qmc/server-kit';
import { certificate, ISSUE_CERTIFICATES, lastDayOf, levelsOf, scheme } from '../../contract';
import type { Batch, Certificate, Entry, IssuePreview, Scheme } from '../../contract';
import { assessorObstacles, obstacleToIssuing } from '../../services';
import { NO_LEADER, renewableCertificates } from '../certificates/issue';
import { stateOf } from './guards';
import { loadUnsigned } from './sign-off';
import { entriesOf } from './stored';

interface Planned {
  entry: Entry;
  /** The certificate to renew. */
  previous: Certificate | undefined;
  obstacles: string[];
}

export interface IssuePlan {
  rules: Scheme;
  /** Those of the whole batch. */
  obstacles: string[];
  entries: Planned[];
}

/** Asks once about each agency, leader and level together, as most entries share a few. */
function assessorCheck(context: Context, rules: Scheme): (entry: Entry) => Promise<string[]> {
  const known = new Map<string, string[]>();
  return async ({ agencyId, evaluatorId, level }) => {
    const key = JSON.stringify([agencyId, evaluatorId, level]);
    const obstacles = known.get(key) ?? [
      ...(
        await assessorObstacles(context, { agencyId, evaluatorId }, { rules, level, days: [today()] })
      ).values(),
    ];
    known.set(key, obstacles);
    return obstacles;
  };
}

function obstacleToRenewing(context: Context, held: readonly Certificate[]): string | undefined {
  const [previous] = held;
  if (!previous) return undefined;
  const name = nameOf(certificate, previous);
  if (held.length > 1)
    return `持有该方案的 ${held.length} 张证书（${held.map(({ number }) => number).join('、')}），请先注销多余的`;
  if (previous.status === 'suspended') return `${name}已暂停，请先恢复或注销它，或把企业移出名单`;
  return isInScope(context.actor, ISSUE_CERTIFICATES, previous)
    ? undefined
    : `${name}不在您可换证的数据范围内`;
}

/** Everything that would stop `issue` or `renew`, found at once. It writes nothing. */
export async function planIssue(context: Context, batch: Batch): Promise<IssuePlan> {
  const rules = await getRecord(context, scheme, batch.schemeId);
  const listed = await entriesOf(context, batch.id);
  const obstaclesOfAssessors = assessorCheck(context, rules);
  const entries: Planned[] = [];
  for (const entry of listed) {
    const held = await renewableCertificates(context, {
      enterpriseId: entry.enterpriseId,
      schemeId: rules.id,
    });
    const obstacles = [
      entries.some((other) => other.entry.enterpriseId === entry.enterpriseId) &&
        '与名单中的另一条是同一家企业，请移出一条',
      !levelsOf(rules).includes(entry.level) &&
        `方案中已没有“${entry.level}”这个等级，请先恢复它，或把企业移出名单`,
      obstacleToRenewing(context, held),
      await obstacleToIssuing(context, { enterpriseId: entry.enterpriseId, schemeId: rules.id }),
      rules.leaderGrade !== null && !entry.evaluatorId && NO_LEADER,
      ...(await obstaclesOfAssessors(entry)),
    ];
    entries.push({
      entry,
      previous: held[0],
      obstacles: obstacles.filter((each) => typeof each === 'string'),
    });
  }
  const obstacles = [
    batch.status !== 'finished' && `${stateOf(batch)}，不能发证`,
    (await loadUnsigned(context))(batch),
    rules.status !== 'active' && `${nameOf(scheme, rules)}已停用，请先启用它`,
    listed.length === 0 && '名单中没有可以发证的企业',
  ];
  return { rules, entries, obstacles: obstacles.filter((each) => each !== false) };
}

export function presentPlan({ rules, obstacles, entries }: IssuePlan): IssuePreview {
  return {
    issuedOn: today(),
    expiresOn: lastDayOf(today(), rules.termMonths),
    obstacles,
    entries: entries.map(({ entry: { id, version, name, level, labels }, previous, obstacles: own }) => ({
      id,
      version,
      holderName: labels.enterpriseId ?? name,
      level,
      replaces: previous?.number ?? null,
      formerLevel: previous?.level ?? null,
      formerExpiry: previous?.expiresOn ?? null,
      obstacles: own,
    })),
  };
}
