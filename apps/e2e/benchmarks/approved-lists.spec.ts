import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addDays, today } from '@qmc/contract';
import { MAX_BATCH_ENTRIES } from '../../magazines-certificates/contract';
import { expect, test } from '../support/fixtures';
import { multiply } from '../support/multiply';

test('issuing a batch of the largest size, and then renewing it', async ({ qmc, scratch }) => {
  multiply(qmc, 'certificate', 100_000, { id: `printf('c%035d', i)`, number: `'B-' || i` });
  const call = (verb, body) => qmc.api(`/api/qualityManage/approvalBatch/${verb}`, body);
  const [{ id: schemeId }] = qmc.sql('select id from scheme');
  const [{ name: agency }] = qmc.sql(
    'select agency.name from agency join approval_entry on agency_id = agency.id',
  );
  await call('updateSignOff', { required: false });
  const file = join(scratch, 'batch.csv');
  const lines = Array.from({ length: MAX_BATCH_ENTRIES }, (_, index) => `示例企业${index}号,一级,${agency}`);
  await writeFile(file, ['企业名称,等级,评价机构', ...lines].join('\n'));
  for (const outcome of ['issued', 'renewed']) {
    const { id } = await call('add', { name: outcome, schemeId });
    await qmc.succeed(['import', 'approvalEntry', file, '--set', `batchId=${id}`, '--create-missing']);
    await call('publicize', { records: [{ id, version: 1 }], publicityFrom: addDays(today(), -30) });
    await call('finish', { records: [{ id, version: 2 }] });
    const start = performance.now();
    expect((await call('issue', { id, version: 3 }))[outcome]).toBe(MAX_BATCH_ENTRIES);
    console.log(
      `${MAX_BATCH_ENTRIES} certificates ${outcome} in ${Math.round(performance.now() - start)} ms`,
    );
  }
});
