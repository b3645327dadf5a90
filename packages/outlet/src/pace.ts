import { performance } from 'node:perf_hooks';
import { Refusal } from '@qmc/server-kit';
import type { Call, Context, Origin } from '@qmc/server-kit';

// Visitors share one thread with staff. Their work runs in steps, and after each all of them rest for twice as long.
const REST = 2;
const LONGEST_REST_MS = 100;
const STEP_MS = 1;
/** Of PostgreSQL's ten connections, staff keep the others. */
const AT_ONCE = 4;
const MAX_REQUESTS = 500;

/** A request that has taken more steps than any ordinary page is slow. It then gets only every third step. */
const USUAL_STEPS = 15;
const MAX_SLOW = 40;

interface Turn {
  call: Call;
  steps: number;
  isRunning: boolean;
}

// By the origin, which every context of a request shares.
const turns = new Map<Origin, Turn>();
const usual: (() => void)[] = [];
const slow: (() => void)[] = [];
let running = 0;
let started = 0;
let restEndsAt = 0;
let busyBefore = 0;
let isDue = false;

function nowMs(): number {
  return process.uptime() * 1000;
}

/** Time spent waiting for the database or the object store does not count. */
function busyMs(): number {
  return performance.eventLoopUtilization().active;
}

/** Starts one step, but never at once: staff's requests that have arrived come first. */
function schedule(): void {
  if (isDue || running >= AT_ONCE || usual.length + slow.length === 0) return;
  isDue = true;
  const start = (): void => {
    isDue = false;
    if (nowMs() >= restEndsAt) {
      running += 1;
      started += 1;
      busyBefore = busyMs();
      ((started % 3 === 0 && slow.shift()) || (usual.shift() ?? slow.shift()))?.();
    }
    schedule();
  };
  const wait = restEndsAt - nowMs();
  if (wait > 0) setTimeout(start, Math.min(wait, LONGEST_REST_MS));
  else setImmediate(start);
}

function tooMany(): Refusal {
  return new Refusal(503, '访问的人太多，请稍后再试', { en: 'Too many visitors; try again shortly' });
}

async function beginStep(turn: Turn): Promise<void> {
  turn.steps += 1;
  if (turn.steps === USUAL_STEPS + 1 && slow.length >= MAX_SLOW) throw tooMany();
  await new Promise<void>((resolve) => {
    (turn.steps > USUAL_STEPS ? slow : usual).push(resolve);
    schedule();
  });
  turn.isRunning = true;
  // Nobody is left to read the answer.
  if (turn.call.reply.raw.destroyed) throw tooMany();
}

function endStep(turn: Turn): void {
  if (!turn.isRunning) return;
  turn.isRunning = false;
  running -= 1;
  restEndsAt = nowMs() + Math.min(REST * (busyMs() - busyBefore), LONGEST_REST_MS);
  schedule();
}

/** Runs a visitor's work in its turn. However many visitors there are, they get a third of the thread. */
export async function inTurn<Result>(call: Call, work: () => Promise<Result>): Promise<Result> {
  if (turns.size >= MAX_REQUESTS) throw tooMany();
  const turn = { call, steps: 0, isRunning: false };
  turns.set(call.origin, turn);
  try {
    await beginStep(turn);
    return await work();
  } finally {
    leaveTurn(call);
  }
}

/** For work of several steps to call between them. It does nothing for staff. */
export async function giveWay({ origin }: Context): Promise<void> {
  const turn = turns.get(origin);
  if (!turn || busyMs() - busyBefore < STEP_MS) return;
  endStep(turn);
  await beginStep(turn);
}

/** For a request that has only to wait from here on, so that others need not wait with it. */
export function leaveTurn({ origin }: Context): void {
  const turn = turns.get(origin);
  turns.delete(origin);
  if (turn) endStep(turn);
}
