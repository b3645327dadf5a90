import { beforeEach, expect, test } from '@jest/globals';
import { formatFen } from '@qmc/contract';
import { workbook } from '@qmc/spreadsheet/testing';
import { csv, Records, useClock, useServer } from '@qmc/testing';
import fc from 'fast-check';
import { Secretariat } from '../../testing/secretariat';
import { allocate } from './match';
import { readStatement } from './read-statement';

const server = useServer();
const setClock = useClock(server);
const office = new Secretariat(server);
const { members, bills, payments, bank } = office;

beforeEach(async () => {
  await setClock('2030-03-10T10:00');
  await office.rate('member', 2020, '2000');
});

const upload = async (...lines) =>
  (await bank.upload('import', '流水.csv', csv('交易日期,收入金额,支出金额,对方户名,附言,流水号', ...lines)))
    .data;
const open = () => bank.data('selectOpen');
const confirm = (lines) =>
  bank.data('confirm', { lines: lines.map(({ id, memberId, left }) => ({ id, memberId, left })) });

test('payers are matched by name, former name and amount, and the doubtful wait for a person', async () => {
  const { id: enterpriseId } = await new Records('enterprise', () => server.admin).add({
    name: '丙集团',
    formerNames: '丙厂',
  });
  await office.admit('甲（北京）公司');
  const renamed = await office.admit('老乙公司', { joinedOn: '2029-01-01' });
  await members.data('update', { id: renamed.id, version: renamed.version, name: '乙公司' });
  await bills.data('bill', { year: 2029 });
  await office.admit('丙公司', { enterpriseId });
  const typed = await office.admit('丁公司');
  await bills.data('pay', { id: (await office.billOf(typed, 2030)).id, amount: '1000' });
  for (const name of ['戊公司', '同名', '同名']) await office.admit(name);
  const lines = [
    ['2000,,甲(北京) 公司,会费', 'matched 甲（北京）公司 缴清 2030'],
    ['4000,,老乙公司,网银跨行汇款', 'matched 乙公司 缴清 2029、2030'],
    ['2000,,丙厂,2030年3月1日汇', 'matched 丙公司'],
    ['2000,,甲（北京）公司,会费', 'doubtful 甲（北京）公司 这个会员没有未缴'],
    ['1000,,丁公司,', 'doubtful 丁公司 2030-03-10 已手工登记'],
    ['500,,戊公司,', 'doubtful 戊公司 不够缴清'],
    ['2500,,戊公司,', 'doubtful 戊公司 比未缴的会费多 500.00'],
    ['2000,,戊公司,培训费', 'doubtful 戊公司 从附言看'],
    ['2000,,戊公司,货款', 'doubtful 戊公司 从附言看'],
    ['2000,,戊公司,31年会费', 'doubtful 戊公司 附言写的是 2031'],
    ['2000,,戊公司,2031年会费', 'doubtful 戊公司 附言写的是 2031'],
    ['2000,,张三,代戊公司缴', 'doubtful 戊公司 付款人不是会员'],
    ['2000,,同名,', 'doubtful null 有 2 个同名'],
    ['1000,,李四,', 'doubtful 丁公司 名称对不上'],
    ['7,,王五,', 'doubtful null 没有这个名称'],
  ];
  expect(await upload(...lines.map(([line]) => `2030/3/1,${line},`), '2030/3/1,,3,戊公司,退款,')).toEqual({
    added: 15,
    known: 0,
    outgoing: 1,
    warnings: [],
  });
  const waiting = await open();
  expect(waiting.map(({ state, memberName, note }) => `${state} ${memberName} ${note}`)).toEqual(
    lines.map(([, outcome]) => expect.stringContaining(outcome)),
  );

  const sure = waiting.filter(({ state }) => state === 'matched');
  const twice = await Promise.all([confirm(sure), confirm(sure)]);
  expect(twice[0].count + twice[1].count).toBe(3);
  expect(
    (await payments.list({ filters: { paidOn: { to: '2030-03-01' } } }))
      .map(({ payer, year }) => `${payer} ${year}`)
      .sort(),
  ).toEqual(['丙厂 2030', '甲(北京) 公司 2030', '老乙公司 2029', '老乙公司 2030']);

  await confirm([waiting[6]]);
  expect((await open()).find(({ id }) => id === waiting[6].id).left).toBe('500.00');
  await bank.data('ignore', { ids: waiting.map(({ id }) => id), ignored: true });
  expect([await open(), (await confirm([waiting[5]])).count]).toEqual([[], 0]);
  await bank.data('ignore', { ids: [waiting[14].id], ignored: false });
  expect(await open()).toMatchObject([{ payer: '王五' }]);
});

test('the same statement pays nothing twice, while two like transfers are two', async () => {
  await office.admit('甲公司');
  const line = (serial = '') => `2030-03-01,1000,,甲公司,,${serial}`;
  expect(await upload(line('A'))).toMatchObject({ added: 1 });
  await confirm(await open());
  expect(await upload(line('A'))).toMatchObject({ added: 0, known: 1 });
  // Another export has no serial numbers.
  expect(await upload(line())).toMatchObject({ added: 0 });
  expect(await upload(line('B'))).toMatchObject({ added: 1 });
  expect(await upload(line(), line())).toMatchObject({ added: 0 });
  await confirm(await open());
  expect((await bills.list())[0]).toMatchObject({ paid: '2000.00', status: 'paid' });

  await payments.data('reverse', { ids: [(await payments.list())[0].id], reason: '记错了' });
  expect(await open()).toMatchObject([
    { serial: 'A', state: 'doubtful', note: expect.stringContaining('已被冲销') },
  ]);
});

test('a transfer that went back waits for a person, or is named if it was entered', async () => {
  for (const name of ['甲公司', '乙公司']) await office.admit(name);
  await upload('2030-03-01,2000,,甲公司,,', '2030-03-01,2000,,乙公司,,', '2030-03-01,,2000,乙公司,冲正,');
  const [sure, returned] = await open();
  expect([sure.state, returned.state, returned.note]).toEqual([
    'matched',
    'doubtful',
    expect.stringContaining('退回'),
  ]);
  await confirm([sure]);
  expect((await upload('2030-03-02,-2000,,甲公司,冲正,')).warnings).toEqual([
    expect.stringContaining('请冲销'),
  ]);
});

test('a transfer that was typed as the payments of two years is not matched to two more', async () => {
  const member = await office.admit('甲公司', { joinedOn: '2020-01-01' });
  for (const year of [2027, 2028, 2029]) await bills.data('bill', { year });
  for (const year of [2027, 2028]) await bills.data('pay', { id: (await office.billOf(member, year)).id });
  await upload('2030-03-09,4000,,甲公司,,');
  expect(await open()).toMatchObject([{ state: 'doubtful', note: expect.stringContaining('已手工登记') }]);
});

test.each([
  [
    'two columns under a title',
    workbook({
      明细: [
        ['账户交易明细'],
        ['账号：0000'],
        ['交易时间', '借方发生额/元(支取)', '贷方发生额/元(收入)', '余额', '对方户名', '摘要'],
        ['20300301 10:22:01', 0, 1234.5, 9, '甲公司', '会费'],
        ['20300301 11:00:00', 5, 0, 4, '乙', ''],
        ['合计', 5, 1234.5],
      ],
    }),
  ],
  [
    'a direction',
    csv(
      '交易日期,借贷标志,交易金额,对方单位,用途',
      '2030-03-01-10.22.01,贷,"1,234.50",甲公司,会费',
      '2030-03-01,借,5,乙,',
    ),
  ],
  [
    'signed amounts',
    csv(
      '交易类型[ Transaction Type ];交易日期[ Transaction Date ];交易金额[ Trade Amount ];付款人名称[ Payer ];附言',
      '转账;20300301102201;+1234.50;甲公司;会费',
      '转账;20300301;-5;乙;',
    ),
  ],
])('a statement with %s is read', async (_layout, file) => {
  expect(await readStatement(file)).toEqual({
    receipts: [{ receivedOn: '2030-03-01', amount: 123_450, payer: '甲公司', memo: '会费', serial: null }],
    outgoing: [expect.objectContaining({ amount: 500 })],
    warnings: [],
  });
});

test('what cannot be read is named', async () => {
  const { added, warnings } = await upload(
    '01/02/2030,1,,甲,,',
    '2030-03-11,1,,甲,,',
    '2030-03-01,1.234,,甲,,',
    '2030-03-01,n/a,,甲,,',
    '2030-03-01,1,,甲,,',
  );
  expect([added, warnings]).toEqual([
    1,
    ['歧义', '晚于今天', '两位小数', '没有金额'].map((cause) => expect.stringContaining(cause)),
  ]);
  for (const [header, cause] of [
    ['日期,金额,备注', '对方户名'],
    ['日期,金额（万元）,付款人', '换算成元'],
  ])
    expect((await bank.upload('import', 'a.csv', csv(header, '2030-03-01,1,甲'))).msg).toContain(cause);
});

test('any amount is read to the fen, and is allocated to no more than is owed', async () => {
  const amounts = fc.sample(fc.integer({ min: 1, max: 2 ** 31 - 1 }), { seed: 1, numRuns: 200 });
  const { receipts } = await readStatement(
    workbook({
      表: [
        ['日期', '收入', '付款人'],
        ...amounts.map((fen, index) => ['2030-03-01', index % 2 ? fen / 100 : formatFen(fen), '甲']),
      ],
    }),
  );
  expect(receipts.map(({ amount }) => amount)).toEqual(amounts);
  fc.assert(
    fc.property(
      fc.array(fc.nat(9), { maxLength: 4 }),
      fc.integer({ min: 1, max: 40 }),
      fc.constantFrom(null, '2021年'),
      (balances, left, memo) => {
        const parts = allocate(
          balances.map((balance, index) => ({ id: String(index), year: 2020 + index, balance })),
          { left, memo },
        );
        expect(parts.every(([{ balance }, fen]) => fen > 0 && fen <= balance)).toBe(true);
        expect(parts.reduce((sum, [, fen]) => sum + fen, 0)).toBe(
          Math.min(
            left,
            balances.reduce((sum, each) => sum + each, 0),
          ),
        );
      },
    ),
    { seed: 2 },
  );
});
