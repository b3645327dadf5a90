import { expect, test } from '@jest/globals';
import { feedOperation } from '@qmc/contract';
import { feedRoute, giveWay, leaveTurn } from '@qmc/outlet';
import { useServer } from '@qmc/testing';
import * as z from 'zod/mini';

let release;
const released = new Promise((resolve) => (release = resolve));
const work = { endsAt: 0, steps: 0 };
const routeAt = (path, handle) => feedRoute(feedOperation(`/outlet/${path}`, path, {}, z.null()), handle);

const server = useServer([
  {
    name: 'slow',
    routes: [
      routeAt('endless', async (_input, call) => {
        while (Date.now() < work.endsAt) {
          work.steps += 1;
          await giveWay(call);
        }
      }),
      routeAt('waiting', async (_input, call) => {
        leaveTurn(call);
        await released;
      }),
    ],
  },
]);

test('visitors whose requests are long, or wait, hold up no other visitor', async () => {
  await server.admin.data('/api/publishManage/outlet/update', { enabled: true });
  work.endsAt = Date.now() + 30_000;
  const held = ['endless', 'waiting'].flatMap((path) =>
    Array.from({ length: 6 }, () => server.visitor.get(`/outlet/${path}`)),
  );

  for (let count = 0; count < 3; count += 1)
    expect((await server.visitor.get('/outlet/magazines')).status).toBe(200);
  expect([work.steps > 0, Date.now() < work.endsAt]).toEqual([true, true]);
  work.endsAt = 0;
  release();
  expect(new Set((await Promise.all(held)).map(({ status }) => status))).toEqual(new Set([200]));
});
