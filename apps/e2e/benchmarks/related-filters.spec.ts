import { expect, test } from '../support/fixtures';
import { multiply } from '../support/multiply';

const COUNT = 100_000;
const RUNS = 5;

test('the enterprise list by certificates, in ms for a page and its count', async ({ qmc }) => {
  const id = (prefix, number) => `printf('${prefix}%035d', ${number})`;
  multiply(qmc, 'enterprise', COUNT, { id: id('e', 'i'), credit_code: 'null' });
  multiply(qmc, 'certificate', COUNT, {
    id: id('c', 'i'),
    number: `'B-' || i`,
    enterprise_id: id('e', `1 + i * 7919 % ${COUNT * 0.8}`),
    level: `iif(i % 3, '一级', '二级')`,
    status: `iif(i % 100, 'valid', 'suspended')`,
    expires_on: `date('now', (i % 1400 - 300) || ' days')`,
  });
  const [{ scheme_id: certificateScheme }] = qmc.sql(
    `select scheme_id from certificate where number = 'B-1'`,
  );
  const results = {};
  for (const [name, filters] of Object.entries({
    unfiltered: {},
    scheme: { certificateScheme },
    'scheme, level and status': { certificateScheme, certificateLevel: '二级', certificateStatus: 'valid' },
    suspended: { certificateStatus: 'suspended' },
    'two schemes and a level': { certificateScheme: [certificateScheme, 'other'], certificateLevel: '二级' },
    none: { certificateStatus: 'none' },
  })) {
    const times = [];
    let found;
    for (let run = 0; run <= RUNS; run += 1) {
      const start = performance.now();
      found = (await qmc.api('/api/qualityManage/enterprise/selectList', { filters })).totalElements;
      times.push(Math.round(performance.now() - start));
    }
    results[name] = { found, median: times.slice(1).sort((a, b) => a - b)[Math.floor(RUNS / 2)] };
    expect(found).toBeGreaterThan(500);
  }
  console.table(results);
});
