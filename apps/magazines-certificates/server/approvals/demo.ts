import { addDays, today } from '@qmc/contract';
import { versionsOf } from '@qmc/records/contract';
import { addRecord, getRecord, listRecords, recordTypeOf, runAction } from '@qmc/records/server';
import { inNameOf } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { approvalBatch, levelsOf, objection, scheme } from '../../contract';
import type { Batch, Entry } from '../../contract';
import { eligibleAssessors } from '../certificates/assessors';
import { enter } from './entries';
import { issueAll } from './issue-batch';
import { addObjection } from './objections';

const SCOPES = ['产品的设计、生产和售后服务', '技术开发、咨询与运行维护', '仓储、配送与客户服务'];
// Holders are places among the demo's enterprises. The first 24 have certificates, so one entry is a renewal.
const BATCHES = [
  { name: '示例第一批', holders: [24, 25, 26], startedDaysAgo: 40, until: 'issued' },
  { name: '示例第二批', holders: [27, 28, 5, 29], startedDaysAgo: 14, until: 'finished' },
  { name: '示例第三批', holders: [30, 31, 32, 33, 34], startedDaysAgo: 3, until: 'publicity' },
  { name: '示例第四批', holders: [35, 36, 24], startedDaysAgo: 0, until: 'draft' },
];

async function object(
  context: WriteContext,
  { id }: Entry,
  subject: string,
  upheldFor?: string,
): Promise<void> {
  const values = {
    entryId: id,
    subject,
    objector: '示例同业公司',
    contact: 'tip@example.com',
    receivedOn: today(),
  };
  const records = versionsOf([await addObjection(context, values)]);
  if (upheldFor) await runAction(context, objection, 'uphold', { records, reason: upheldFor });
}

export async function fillDemo(system: WriteContext & Handle): Promise<void> {
  const context = await inNameOf(system, 'clerk');
  const sort = [{ field: 'createdAt', order: 'asc' } as const];
  const enterprises = await listRecords(context, recordTypeOf(context.catalog, 'enterprise'), {
    sort,
    size: 40,
  });
  const { content: schemes } = await listRecords(context, scheme, { sort });
  // The first three are approved for every level.
  const { content: agencies } = await listRecords(context, recordTypeOf(context.catalog, 'agency'), {
    sort,
    size: 3,
  });
  const evaluators = await eligibleAssessors(context, 'evaluatorId');
  for (const [index, { name, holders, startedDaysAgo, until }] of BATCHES.entries()) {
    const rules = schemes[index % 2];
    if (!rules) return;
    const { id } = await addRecord(context, approvalBatch, { name: name + rules.name, schemeId: rules.id });
    const now = (): Promise<Batch> => getRecord(context, approvalBatch, id);
    const levels = levelsOf(rules);
    const entries = [];
    for (const i of holders)
      entries.push(
        await enter(context, {
          batchId: id,
          enterpriseId: String(enterprises.content[i]?.id),
          level: String(levels[i % levels.length]),
          scope: SCOPES[i % SCOPES.length],
          agencyId: agencies[i % agencies.length]?.id,
          evaluatorId: evaluators[i % evaluators.length]?.value,
        }),
      );
    if (until === 'draft') continue;
    await runAction(context, approvalBatch, 'publicize', {
      records: [await now()],
      publicityFrom: addDays(today(), -startedDaysAgo),
    });
    if (until === 'publicity') {
      await object(context, entries[1] as Entry, '申报的业绩合同不属实', '经核实，两份合同不属于该企业');
      await object(context, entries[3] as Entry, '近一年受过质量方面的行政处罚');
      continue;
    }
    await runAction(context, approvalBatch, 'finish', {
      records: [await now()],
      reason: '公示期内没有收到异议',
    });
    await runAction(await inNameOf(system, 'director'), approvalBatch, 'signOff', { records: [await now()] });
    if (until === 'issued') await issueAll(context, await now());
  }
}
