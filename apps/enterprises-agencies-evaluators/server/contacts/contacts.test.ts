import { expect, test } from '@jest/globals';
import { Records, useClock, useServer } from '@qmc/testing';

const server = useServer();
const setClock = useClock(server);
const [contacts, followUps, enterprises, members] = ['contact', 'followUp', 'enterprise', 'member'].map(
  (name) => new Records(name, () => server.admin),
);

test("an enterprise and its member share their contacts, also across units, but only the subject's editor adds one", async () => {
  await server.addUnit('east');
  await server.addRole('local', { scope: 'unit', permissions: [...server.store.catalog.permissions.keys()] });
  const local = await server.addAccount('li', { roles: ['local'], unitId: 'east' });
  const { id: enterpriseId } = await enterprises.add('甲公司');
  const { id: memberId } = await members.as(local).add({ name: '甲公司', enterpriseId });
  const person = { roles: 'finance', mobile: '19900000001' };
  await contacts.add({ ...person, enterpriseId, name: '张三' });
  await contacts.as(local).add({ ...person, memberId, name: '李四' });
  for (const filters of [{ memberId }, { enterpriseId }])
    expect(await contacts.as(local).list({ filters })).toMatchObject([
      { name: '张三', mobile: '199****0001', allowed: { update: false } },
      { name: '李四', allowed: { update: true } },
    ]);
  const hidden = await members.add('乙公司');
  await contacts.add({ ...person, memberId: hidden.id, name: '赵六' });
  for (const by of ['memberId', 'enterpriseId'])
    expect(await contacts.as(local).list({ filters: { [by]: hidden.id } })).toEqual([]);
  const statusOf = async (subject) =>
    (await contacts.as(local).post('add', { ...person, name: '王五', ...subject })).status;
  expect([
    await statusOf({ enterpriseId }),
    await statusOf({}),
    await statusOf({ enterpriseId, memberId }),
  ]).toEqual([403, 422, 422]);
});

test("a follow-up reaches its owner's home page on its day, until it is finished", async () => {
  await setClock('2030-01-10T10:00');
  await server.addAccount('li', { roles: ['cashier'] });
  const { id: ownerId } = (await server.rows('account')).find(({ login }) => login === 'li');
  const { id: enterpriseId } = await enterprises.add('甲公司');
  const { id } = await followUps.add({ enterpriseId, note: '等回复', ownerId, nextOn: '2030-01-11' });
  expect(await followUps.add({ enterpriseId, note: '只是记一笔' })).toMatchObject({
    status: 'noted',
    happenedOn: '2030-01-10',
    labels: { ownerId: '管理员' },
  });
  const tilesOn = async (day, login = 'li') => {
    await setClock(`${day}T00:00`);
    const { tiles } = (await (await server.clientOf(login)).get('/api/user/dashboard')).data;
    return tiles.filter(({ address }) => address.startsWith('/follow-ups')).map(({ label }) => label);
  };
  expect([
    await tilesOn('2030-01-10'),
    await tilesOn('2030-01-11'),
    await tilesOn('2030-01-12'),
    await tilesOn('2030-01-12', 'admin'),
  ]).toEqual([[], ['我今天要办的跟进'], ['我逾期未办的跟进'], []]);
  await followUps.as(await server.clientOf('li')).data('finish', { ids: [id] });
  expect(await tilesOn('2030-01-12')).toEqual([]);
  await followUps.data('update', { id, version: 2, nextOn: '2030-01-12' });
  expect(await tilesOn('2030-01-12')).toEqual(['我今天要办的跟进']);
});
