import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { useOwnServer } from '@qmc/testing';

const server = useOwnServer();

async function readiness() {
  const reply = await server.app.inject('/readyz');
  return [reply.statusCode, reply.json().status ?? reply.json().msgEn];
}

test('an instance whose stored files are gone is unready until they are back', async () => {
  expect(await readiness()).toEqual([200, 'ready']);
  await rm(join(server.location.dataDir, 'readiness'), { recursive: true });
  expect(await readiness()).toEqual([503, 'The file store is not available']);
  expect(await readiness()).toEqual([503, 'The file store is not available']);
  await server.store.system.files.write('readiness/probe', Buffer.from('back'));
  expect(await readiness()).toEqual([200, 'ready']);
});

test('an instance whose database fails is unready until it answers again', async () => {
  const rename = (from, to) => server.write(({ db }) => db.schema.alterTable(from).renameTo(to).execute());
  await rename('storeSetting', 'away');
  expect(await readiness()).toEqual([503, 'The database is not available']);
  await rename('away', 'storeSetting');
  expect(await readiness()).toEqual([200, 'ready']);
});

test('a file store that hangs makes the instance unready, and is asked only once', async () => {
  let asked = 0;
  server.store.system.files.has = () => new Promise(() => (asked += 1));
  expect(await Promise.all([readiness(), readiness()])).toEqual(
    Array(2).fill([503, 'The file store is not available']),
  );
  expect(asked).toBe(1);
});
