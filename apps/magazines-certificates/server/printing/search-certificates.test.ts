import { beforeEach, expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';
import { useRegister } from '../../testing/register';

const server = useServer();
const desk = useRegister(server);
const CODE = '91110000100000008J';

beforeEach(() => server.admin.data('/api/publishManage/outlet/update', { enabled: true }));

const ask = (q) => server.visitor.get(`/outlet/certificates?q=${encodeURIComponent(q)}`);
const found = async (q) =>
  (await ask(q)).data.content.map(({ number, statusLabel }) => `${number.slice(-1)} ${statusLabel}`);
const issueTo = async (values) => desk.issue({ enterpriseId: (await desk.enterprises.add(values)).id });

test('a certificate is found by its number, name or code, however they are typed, with its present status', async () => {
  const first = await issueTo({ name: '青岚（北京）机械有限公司', creditCode: CODE });
  await desk.step('suspend', await issueTo({ name: '青岚（北京）机械有限公司二厂' }));
  for (const q of [
    first.number,
    ` ${first.number.toLowerCase()} `,
    first.number.replaceAll('-', '－'),
    first.number.replaceAll('-', ' — '),
    first.number.replaceAll('-', ''),
    '青岚北京机械有限公司',
    CODE.toLowerCase(),
    '青岚(北京) 机械有限公司',
  ])
    expect([q, await found(q)]).toEqual([q, ['1 有效']]);
  for (const q of ['机械 青岚', '青岚北京']) expect([q, await found(q)]).toEqual([q, ['2 暂停', '1 有效']]);
  await desk.step('revoke', first);
  expect(await found(CODE)).toEqual(['1 撤销']);
  expect((await ask(CODE)).response.headers['cache-control']).toBe('no-store');
});

test('an enterprise that has changed its name is found by either', async () => {
  await desk.rename(await issueTo({ name: '旧名示例有限公司' }), 'ABC新名示例有限公司');
  for (const q of ['旧名示例有限公司', '旧名', 'abc新名示例有限公司', '新名'])
    expect([q, await found(q)]).toEqual([q, ['1 有效']]);
});

test('no query lists the register', async () => {
  const { number } = await issueTo({ name: '青岚机械有限公司', creditCode: CODE });
  for (const q of ['', ' ', 'SL', number.slice(0, -1), CODE.slice(0, 8), 'qinglan', '没有这家'])
    expect([q, (await ask(q)).data]).toEqual([q, { content: [], totalElements: 0 }]);
  for (const q of ['%', '有限公司', '青'])
    expect([q, (await ask(q)).msg]).toEqual([q, expect.stringContaining('范围太大')]);
  for (let count = 0; count < 50; count += 1) await desk.issue();
  expect((await ask('示例')).data.totalElements).toBe(50);
  await desk.issue();
  expect((await ask('示例')).status).toBe(422);
});
