import { expect, test } from '../support/fixtures';
import { multiply } from '../support/multiply';

test('cases beside 100,000 enterprises and certificates', async ({ qmc }) => {
  const enterpriseId = `printf('e%035d', i)`;
  multiply(qmc, 'enterprise', 100_000, { id: enterpriseId, credit_code: 'null' });
  multiply(qmc, 'certificate', 100_000, {
    id: `printf('c%035d', i)`,
    number: `'B-' || i`,
    enterprise_id: enterpriseId,
    status: `'valid'`,
    expires_on: `date('now', (i % 1095) || ' days')`,
    audit_due_on: 'null',
  });
  multiply(qmc, 'assessment', 50_000, {
    id: `printf('a%035d', i)`,
    number: `'B-' || i`,
    enterprise_id: enterpriseId,
    status: `case when i % 25 = 0 then 'accepted' else 'failed' end`,
    entry_id: 'null',
  });
  const [{ id }] = qmc.sql("select id from assessment where status = 'accepted' order by id desc limit 1");
  const calls = {
    'enterprise/selectList': {},
    'assessment/selectList': {},
    'assessment/detail': { id },
    'assessment/selectCandidates': { id },
    'assessment/selectDue': {},
  };
  const medians = {};
  for (const [path, body] of Object.entries(calls)) {
    const times = [];
    for (let run = 0; run < 9; run += 1) {
      const start = performance.now();
      await qmc.api(`/api/qualityManage/${path}`, body);
      times.push(Math.round(performance.now() - start));
    }
    medians[path] = times.sort((a, b) => a - b)[4];
  }
  console.table(medians);
  const open = await qmc.api('/api/qualityManage/assessment/selectList', { filters: { status: 'accepted' } });
  expect(open.totalElements).toBeGreaterThanOrEqual(2000);
});
