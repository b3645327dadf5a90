import { performance } from 'node:perf_hooks';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@qmc/server-kit';
import limitTo from 'p-limit';

// Visitors share one thread with staff. After each piece of their work, all of them rest for twice as long.
const REST = 2;
const LONGEST_REST_MS = 100;
const STEP_MS = 1;
/** Of PostgreSQL's ten connections, staff keep the others. */
const AT_ONCE = 4;
const MAX_WAITING = 500;

const running = limitTo(AT_ONCE);
let restEndsAt = 0;
let busyBefore = 0;

/** Time spent waiting for the database or the object store does not count. */
function busyMs(): number {
  return performance.eventLoopUtilization().active;
}

async function begin(): Promise<void> {
  await setImmediate();
  while (performance.now() < restEndsAt) await sleep(restEndsAt - performance.now());
  busyBefore = busyMs();
}

function end(): void {
  const rest = Math.min(REST * (busyMs() - busyBefore), LONGEST_REST_MS);
  restEndsAt = Math.max(restEndsAt, performance.now() + rest);
}

/** Runs a visitor's work in its turn. However many visitors there are, they get a third of the thread. */
export async function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  if (running.pendingCount >= MAX_WAITING)
    throw new Refusal(503, '访问的人太多，请稍后再试', { en: 'Too many visitors; try again shortly' });
  return running(async () => {
    await begin();
    return work().finally(end);
  });
}

/** For work of several steps to call between them. */
export async function giveWay(): Promise<void> {
  if (busyMs() - busyBefore < STEP_MS) return;
  end();
  await begin();
}
