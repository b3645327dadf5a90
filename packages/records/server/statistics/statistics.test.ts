import { expect, test } from '@jest/globals';
import { Records, useServer } from '@qmc/testing';
import { recordTypeOf } from '../storage/record-types';
import { checkFigures } from './figure';

const server = useServer();
const statistics = new Records('statistics', () => server.admin, 'system');
const enterprises = new Records('enterprise', () => server.admin);
const agencies = new Records('agency', () => server.admin);

async function partsOf(figure, field, period = {}) {
  const { breakdowns } = await statistics.data('selectReport', { figure, ...period });
  return breakdowns.find((each) => each.field === field).parts;
}
const counts = async (...asked) => (await partsOf(...asked)).map(({ label, count }) => `${label} ${count}`);

test('a month begins and ends at midnight in Shanghai, and is cut to the period', async () => {
  const instants = [
    '2023-12-31T15:59:59.999Z',
    '2023-12-31T16:00:00.000Z',
    '2024-02-29T15:59:59.999Z',
    '2024-02-29T16:00:00.000Z',
    '2024-03-10T16:00:00.000Z',
  ];
  for (const createdAt of instants) {
    const { id } = await new Records('notice', () => server.admin, 'publish').add({ title: createdAt });
    await server.setAll('notice', { createdAt }, { id });
  }
  const period = { from: '2023-11-15', to: '2024-03-10' };
  const parts = await partsOf('notices', 'createdAt', period);
  expect(
    parts.map(({ label, count, address }) => [label, count, address.match(/[\d-]{10}/g).join()]),
  ).toEqual([
    ['2023年11月', 0, '2023-11-15,2023-11-30'],
    ['2023年12月', 1, '2023-12-01,2023-12-31'],
    ['2024年1月', 1, '2024-01-01,2024-01-31'],
    ['2024年2月', 1, '2024-02-01,2024-02-29'],
    ['2024年3月', 1, '2024-03-01,2024-03-10'],
  ]);
  expect(await counts('notices', 'createdAt', { from: '2024/2/29', to: '2024年3月1日' })).toEqual([
    '2024年2月29日 1',
    '2024年3月1日 1',
  ]);
});

test('cities and counties count for their province, the largest first and the blanks last', async () => {
  for (const region of ['110108', '320000', '320100', '320102', null, null, null, null])
    await enterprises.add({ name: '示例', region });
  expect(await counts('enterprises', 'region')).toEqual(['江苏省 3', '北京市 1', '未填写 4']);
});

test('levels keep the order of their dictionary', async () => {
  for (const size of ['micro', 'micro', 'large', 'small']) await enterprises.add({ name: '示例', size });
  expect(await counts('enterprises', 'size')).toEqual(['大型 1', '小型 1', '微型 2']);
});

test('a mistyped year adds one bar, and a record without the date counts only in all time', async () => {
  for (const [index, validFrom] of ['1024-05-01', '2024-05-01', null].entries())
    await agencies.add({ name: `示例${index}`, validFrom });
  expect(await counts('agencies', 'validFrom')).toEqual(['1024年 1', '2024年 1', '未填写 1']);
  expect(await counts('agencies', 'validFrom', { from: '2021-01-01' })).toEqual([
    '2021年 0',
    '2022年 0',
    '2023年 0',
    '2024年 1',
  ]);
});

test('money adds up to the fen, past 32 bits, and dues that are not paid are no income', async () => {
  const { id: memberId } = await new Records('member', () => server.admin).add('示例会员');
  for (const [year, amount, paidOn] of [
    [2021, '30000000.10', '2024-01-31'],
    [2022, '0.20', '2024-01-01'],
    [2023, '7.00', '2024-03-01'],
    [2024, '500.00', null],
  ])
    await new Records('dues', () => server.admin).add({ memberId, year, amount, paidOn });
  expect((await partsOf('dues', 'paidOn')).map(({ amount }) => amount)).toEqual([
    '30000000.30',
    '0.00',
    '7.00',
  ]);
});

test('a figure needs the right to view all that it counts or filters by', async () => {
  await server.addRole('viewer', { permissions: ['statistics:view', 'enterprise:view'] });
  const viewer = statistics.as(await server.addAccount('li', { roles: ['viewer'] }));
  expect((await viewer.data('selectFigures')).map(({ name }) => name)).toEqual(['enterprises']);
  for (const figure of ['certified-enterprises', 'invoices', 'no-such'])
    expect((await viewer.post('selectReport', { figure })).status).toBe(404);
});

test.each([
  [{ datedBy: 'name' }, 'is dated by name'],
  [{ amount: 'foundedOn' }, 'adds up foundedOn'],
  [{ by: ['address'] }, 'is broken down by address'],
  [{ by: ['certificateLevel'] }, 'is broken down by certificateLevel'],
  [{ filters: () => ({ colour: 'red' }) }, 'filters by colour'],
  [{ share: { of: 'none' } }, 'is a share of none'],
  [{ name: 'sound' }, 'is declared twice'],
])('a figure with %j is refused: it %s', (fault, reason) => {
  const sound = { type: recordTypeOf(server.store.catalog, 'enterprise'), name: 'sound', by: ['region'] };
  expect(() => checkFigures([sound, { ...sound, name: 'odd', ...fault }])).toThrow(reason);
});
