import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { emptyStore, modules } from '@qmc/testing';
import { openStore } from './store';

let location;
let opened;

beforeEach(async () => {
  location = await emptyStore();
  opened = new Set();
});
afterEach(async () => {
  for (const store of opened) await store.close();
  await location.remove();
});

const table = (name) => ({ name, up: ({ recordTable }) => recordTable(name).execute() });

async function open(migrations, { isServer = true } = {}) {
  const store = await openStore(
    location,
    [...modules, { name: 'domain', migrations, routes: [], permissions: [] }],
    isServer ? { server: { name: 'test', version: 'test' } } : {},
  );
  opened.add(store);
  return store;
}

async function close(store) {
  opened.delete(store);
  await store.close();
}

test('instances that start together on an empty store agree on one', async () => {
  const stores = await Promise.all([1, 2, 3].map(() => open([table('one')])));
  expect(new Set(stores.map(({ id }) => id)).size).toBe(1);
  expect(await stores[0].system.db.selectFrom('account').select('login').execute()).toEqual([
    { login: 'admin' },
  ]);
});

test('a failed upgrade leaves the store as the older program needs it', async () => {
  await close(await open([table('one')]));
  const failing = { name: 'three', up: () => Promise.reject(new Error('halfway')) };
  await expect(open([table('one'), table('two'), failing])).rejects.toThrow('halfway');
  const { system } = await open([table('one')]);
  expect((await system.db.introspection.getTables()).map(({ name }) => name)).not.toContain('two');
});

test("an older program refuses a newer one's store", async () => {
  await close(await open([table('one'), table('two')]));
  await expect(open([table('one')])).rejects.toThrow('newer qmc (migration domain/two)');
});

test('a command works beside a running server, and nothing migrates beneath it', async () => {
  const server = await open([table('one')]);
  await open([table('one')], { isServer: false });
  for (const isServer of [false, true])
    await expect(open([table('one'), table('two')], { isServer })).rejects.toThrow(
      'older qmc server is running',
    );
  await close(server);
  await open([table('one'), table('two')], { isServer: false });
});

test('reads go on, and see nothing of it, while another instance holds a write open', async () => {
  const [first, second] = [await open([]), await open([])];
  const names = () => second.system.db.selectFrom('unit').select('name').execute();
  const rename = ({ db }, name) => db.updateTable('unit').set({ name }).execute();
  let waiting;
  await first.system.write(async (context) => {
    await rename(context, '一');
    waiting = second.system.write((other) => rename(other, '二'));
    expect(await names()).toEqual([{ name: '协会本部' }]);
  });
  await waiting;
  expect(await names()).toEqual([{ name: '二' }]);
});
