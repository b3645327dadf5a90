import { expect, test } from '@jest/globals';
import { creditCodeCheckCharacter, today } from '@qmc/contract';
import { sheetRows } from '@qmc/spreadsheet/testing';
import { Records, useServer } from '@qmc/testing';
import contentDisposition from 'content-disposition';
import fc from 'fast-check';

const server = useServer();
const [enterprises, experts] = ['enterprise', 'expert'].map((name) => new Records(name, () => server.admin));

test('an export holds the filtered list in its order, or the selection, under a dated name', async () => {
  const { id } = await enterprises.add({ name: '浙江', size: 'large', foundedOn: '2001-02-03' });
  await enterprises.add({ name: '安徽', size: 'large' });
  await enterprises.add('重庆');
  const fields = ['name', 'size', 'foundedOn'];
  const query = { filters: { size: 'large' }, sort: [{ field: 'name', order: 'desc' }], fields };
  expect(await enterprises.sheet('export', query)).toEqual([
    ['企业名称', '企业规模', '成立日期', '系统编号', '导出时的版本'],
    ['浙江', '大型', '2001-02-03', id, 1],
    ['安徽', '大型', null, expect.any(String), 1],
  ]);
  const { response } = await enterprises.post('export', { ids: [id], fields, format: 'csv' });
  expect(response.body).toBe(
    `\ufeff企业名称,企业规模,成立日期,系统编号,导出时的版本\r\n浙江,大型,2001-02-03,${id},1\r\n`,
  );
  expect(contentDisposition.parse(response.headers['content-disposition']).parameters.filename).toBe(
    `${today()}-企业.csv`,
  );
});

test('long numbers stay text, and no cell can run as a formula', async () => {
  await enterprises.add({ name: '=1+1', creditCode: '121200004013590816', remark: '@SUM(A1)' });
  const fields = ['name', 'creditCode', 'remark'];
  expect((await enterprises.sheet('export', { fields }))[1].slice(0, 3)).toEqual([
    '=1+1',
    '121200004013590816',
    '@SUM(A1)',
  ]);
  expect(String(await enterprises.download('export', { fields, format: 'csv' }))).toMatch(
    /\n'=1\+1,"?121200004013590816\t"?,'@SUM\(A1\),/,
  );
});

test("an export stops at the caller's scope", async () => {
  const { id } = await experts.add('别处的专家');
  await server.addRole('local', { scope: 'own', permissions: ['expert:view', 'expert:export'] });
  const local = experts.as(await server.addAccount('li', { roles: ['local'] }));
  expect(await local.sheet('export', { ids: [id] })).toHaveLength(1);
});

const awkward = fc.constantFrom(
  '=1+1',
  "'=x",
  '-',
  '无',
  'N/A',
  '#N/A',
  '合计',
  '注：见附件',
  '一、总则',
  '企业名称',
  '007',
  '1E5',
  '9.11101E+17',
  '2024/1/5',
  '"甲",乙',
  '（Ａ）',
  '江苏省',
  '_x000D_',
  '```',
);
const text = fc.oneof(
  awkward,
  fc.string({ unit: 'grapheme', minLength: 1, maxLength: 6 }).map((each) => `示${each}`),
);
const digits = (count) => fc.stringMatching(new RegExp(`^\\d{${count}}$`));
const anyEnterprise = fc.record(
  {
    name: text,
    creditCode: digits(17).map((start) => start + creditCodeCheckCharacter(start)),
    registrationNumber: digits(15),
    foundedOn: fc
      .date({ min: new Date('1850-01-01'), max: new Date('2025-01-01'), noInvalidDate: true })
      .map((date) => today(date)),
    industry: fc.constantFrom('A', 'C', 'I'),
    region: fc.constantFrom('110000', '110105', '150000', '320100', '810000'),
    address: text,
    mobile: digits(9).map((rest) => `13${rest}`),
    landline: digits(8).map((rest) => `010${rest}`),
    remark: fc.array(text, { minLength: 1, maxLength: 3 }).map((lines) => lines.join('\n')),
  },
  { requiredKeys: ['name'] },
);

test('importing an export changes nothing, masked or not, in either format', async () => {
  const samples = fc.sample(anyEnterprise, { seed: 8, numRuns: 150 });
  // Some codes repeat, and those records are refused.
  for (const sample of samples) await enterprises.post('add', sample);
  const before = await server.rows('enterprise');
  expect(before.length).toBeGreaterThan(120);
  // These texts read as a spreadsheet's accidents, so their rows are reported instead.
  const plain = before.filter(
    ({ name, remark }) =>
      name !== '合计' && ![name, remark].some((text) => ['#N/A', '9.11101E+17'].includes(text)),
  );
  for (const request of [{ format: 'xlsx' }, { format: 'csv' }, { format: 'csv', unmasked: true }]) {
    const { counts, warnings } = await enterprises.import(await enterprises.download('export', request));
    const skipped = warnings.filter((warning) => !warning.includes('“地址”列没有导入'));
    expect([request, counts]).toMatchObject([request, { created: 0, updated: 0, unchanged: plain.length }]);
    expect(counts.rejected + skipped.length).toBe(before.length - plain.length);
  }
  expect(await server.rows('enterprise')).toEqual(before);
});

test("each list's export imports as unchanged, and fills an empty store with the same", async () => {
  await server.addAccount('clerk');
  await server.write((context) =>
    context.catalog.modules.find(({ name }) => name === 'enterprises-agencies-evaluators').fillDemo(context),
  );
  const lists = ['enterprise', 'agency', 'evaluator', 'expert', 'branch', 'member', 'dues', 'quality'];
  const request = { unmasked: true, sort: [{ field: 'createdAt', order: 'asc' }] };
  const withoutIds = (file) => sheetRows(file).map((row) => row.slice(0, -2));
  const files = {};
  for (const name of lists) {
    const records = new Records(name, () => server.admin);
    files[name] = await records.download('export', request);
    const { counts } = await records.preview(files[name]);
    expect([name, counts.unchanged]).toEqual([name, (await records.list()).length]);
    expect(counts.unchanged).toBeGreaterThan(0);
  }
  for (const table of ['evaluatorTransfer', 'duesPayment', ...lists.toReversed()])
    await server.write(({ db }) => db.deleteFrom(table).execute());
  for (const name of lists)
    expect((await new Records(name, () => server.admin).import(files[name])).rejected).toEqual([]);
  // Kept while their bills had yet to be imported.
  await server.setAll('member', { remark: null }, { remark: '状态：欠费' });
  for (const name of lists) {
    const records = new Records(name, () => server.admin);
    expect(withoutIds(await records.download('export', request))).toEqual(withoutIds(files[name]));
  }
});
