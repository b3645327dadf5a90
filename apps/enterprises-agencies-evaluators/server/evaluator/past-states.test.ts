import { expect, test } from '@jest/globals';
import { Records, useClock, useServer } from '@qmc/testing';

const server = useServer();
const setClock = useClock(server);
const evaluators = new Records('evaluator', () => server.admin);

test('an evaluator counts on the days of the registration, but for those of a suspension', async () => {
  await setClock('2030-12-31T23:59');
  const { id } = await evaluators.add({ name: '张三', validFrom: '2029-01-01', validTo: '2031-06-30' });
  await setClock('2031-01-01T00:00');
  await evaluators.data('suspend', { ids: [id], reason: '原因' });
  await setClock('2031-02-01T00:00');
  await evaluators.data('resume', { ids: [id] });
  const counts = [];
  for (const to of ['2028-12-31', '2030-12-31', '2031-01-01', '2031-02-01', '2031-07-01'])
    counts.push((await evaluators.list({ filters: { registeredOn: { to } } })).length);
  expect(counts).toEqual([0, 1, 0, 1, 0]);
});
