import { addDays, today } from '@qmc/contract';
import { addRecord, listRecords, recordTypeOf, runAction } from '@qmc/records/server';
import { inNameOf } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { certificate, lastDayOf, levelsOf, scheme, windowsOf } from '../../contract';
import type { Certificate, Scheme } from '../../contract';
import { eligibleAssessors } from './assessors';
import { holderOf, issue, renew } from './issue';

const ISSUER = '示例质量管理协会';
const SCHEMES = [
  {
    name: '质量管理成熟度评价',
    levels: '五级、四级、三级、二级、一级',
    numberPattern: 'SL-QM-{年}-{序号4}',
    standard: 'T/SL 1—2022 质量管理成熟度评价准则',
  },
  {
    name: '服务能力评价',
    levels: '一级、二级、三级',
    numberPattern: 'SL-FW-{年}-{序号4}',
    standard: 'T/SL 2—2022 服务能力评价规范',
  },
];
const SCOPES = ['产品的设计、生产和售后服务', '技术开发、咨询与运行维护', '工程的施工与项目管理'];
// Days until each certificate of the old register runs out, so that every reminder has some to show.
const DAYS_LEFT = [-210, -40, -6, 9, 18, 27, 41, 55, 72, 86, 150, 260, 340, 420];
const ISSUED_DAYS_AGO = [330, 300, 280, 210, 160, 120, 90, 45, 20, 6];
const ago = (days: number): string => addDays(today(), -days);

function pick<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length] as Item;
}

async function addRegister(
  context: WriteContext,
  schemes: Scheme[],
  holders: { id: string }[],
): Promise<Certificate[]> {
  const agencies = await eligibleAssessors(context, 'agencyId');
  const evaluators = await eligibleAssessors(context, 'evaluatorId');
  const added = [];
  for (const [i, left] of DAYS_LEFT.entries()) {
    const [holder, rules] = [pick(holders, i), pick(schemes, i)];
    const issuedOn = addDays(lastDayOf(ago(-left - 1), -rules.termMonths), 1);
    const expiresOn = ago(-left);
    const due = windowsOf({ termFrom: issuedOn, expiresOn, auditWindows: rules.auditWindows }).map(
      ({ dueOn }) => addDays(dueOn, -20),
    );
    const values = {
      number: `SL-LS-${issuedOn.slice(0, 4)}-${String(i + 1).padStart(3, '0')}`,
      ...(await holderOf(context, holder.id)),
      schemeId: rules.id,
      level: pick(levelsOf(rules), i + 1),
      scope: pick(SCOPES, i),
      agencyId: pick(agencies, i).value,
      evaluatorId: pick(evaluators, i).value,
      issuedOn,
      expiresOn,
      // Two holders have missed their second audit.
      lastAuditOn: due.filter((day) => day < today()).at(left === 150 || left === 260 ? 0 : -1),
    };
    added.push(await addRecord(context, certificate, values));
  }
  return added;
}

export async function fillDemo(system: WriteContext & Handle): Promise<void> {
  const context = await inNameOf(system, 'clerk');
  const schemes = [];
  for (const each of SCHEMES)
    schemes.push(
      await addRecord(context, scheme, {
        ...each,
        termMonths: 36,
        auditWindows: '9-12、21-24',
        issuer: ISSUER,
      }),
    );
  const sort = [{ field: 'createdAt', order: 'asc' } as const];
  const { content: holders } = await listRecords(context, recordTypeOf(context.catalog, 'enterprise'), {
    sort,
    size: DAYS_LEFT.length + ISSUED_DAYS_AGO.length,
  });
  const register = await addRegister(context, schemes, holders);
  await renew(context, pick(register, 1), {
    issuedOn: ago(30),
    agencyId: null,
    evaluatorId: null,
    reason: '复评通过',
  });

  const [agency] = await eligibleAssessors(context, 'agencyId');
  const evaluators = await eligibleAssessors(context, 'evaluatorId');
  for (const [i, days] of ISSUED_DAYS_AGO.entries()) {
    const rules = pick(schemes, i);
    const issued = await issue(context, {
      enterpriseId: pick(holders, register.length + i).id,
      schemeId: rules.id,
      level: pick(levelsOf(rules), i),
      scope: pick(SCOPES, i),
      agencyId: agency?.value,
      evaluatorId: pick(evaluators, i).value,
      issuedOn: ago(days),
      reason: '初次认证通过',
    });
    const { id, version, agencyId, evaluatorId } = issued;
    const records = [{ id, version }];
    if (i === 0)
      await runAction(context, certificate, 'audit', {
        id,
        version,
        agencyId,
        evaluatorId,
        auditedOn: ago(25),
        result: 'passed',
        findings: '两项轻微不符合已整改',
      });
    if (i === 2)
      await runAction(context, certificate, 'suspend', {
        records,
        effectiveOn: ago(12),
        reason: '产品抽查不合格，限期整改',
      });
    if (i === 4)
      await runAction(context, certificate, 'revoke', {
        records,
        effectiveOn: ago(60),
        reason: '申报材料不实',
      });
  }
}
