import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from './fixtures';
import type { Qmc } from './qmc';

/** Has the demo's clerk read a list again and again during `work`, and returns the longest wait in ms. */
export async function whileAnswering(qmc: Qmc, work: () => Promise<unknown>) {
  const headers = { 'Authentication-Token': await qmc.token('clerk'), 'content-type': 'application/json' };
  await qmc.token();
  const waits = [];
  let isDone = false;
  const reading = (async () => {
    while (!isDone) {
      const start = performance.now();
      const reply = await fetch(`${qmc.loopback}/api/qualityManage/enterprise/selectList`, {
        method: 'POST',
        headers,
        body: '{}',
      });
      expect((await reply.json()).data.content).toHaveLength(20);
      waits.push(performance.now() - start);
      await sleep(20);
    }
  })();
  await Promise.all([work().finally(() => (isDone = true)), reading]);
  expect(waits.length).toBeGreaterThan(1);
  return Math.round(Math.max(...waits));
}
