import { afterEach, jest } from '@jest/globals';
import { writeSetting } from '@qmc/server-kit';

const TIMERS = ['Immediate', 'Interval', 'Timeout'].flatMap((kind) => [`set${kind}`, `clear${kind}`]);

/** Stops the clock at a time in Shanghai, as if the server had run until then, unless `isJump`. Timers go on running. */
export async function stopClock(server, time, { isJump = false } = {}) {
  const doNotFake = [...TIMERS, 'nextTick', 'queueMicrotask', 'hrtime', 'performance'];
  jest.useFakeTimers({ doNotFake, now: new Date(`${time}+08:00`) });
  if (!isJump)
    await server.write(({ db }) => writeSetting(db, 'clock', JSON.stringify({ seen: Date.now() })));
}

/** Returns a function that stops the clock until the test ends, and renews the administrator's token. */
export function useClock(server) {
  afterEach(() => jest.useRealTimers());
  return async (time, options?) => {
    await stopClock(server, time, options);
    server.admin = await server.clientOf('admin');
  };
}
