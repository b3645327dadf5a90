import { afterEach, jest } from '@jest/globals';

const TIMERS = ['Immediate', 'Interval', 'Timeout'].flatMap((kind) => [`set${kind}`, `clear${kind}`]);

/** Stops the clock at a time in Shanghai. Timers go on running. */
export function stopClock(time) {
  const doNotFake = [...TIMERS, 'nextTick', 'queueMicrotask', 'hrtime', 'performance'];
  jest.useFakeTimers({ doNotFake, now: new Date(`${time}+08:00`) });
}

/** Returns a function that stops the clock until the test ends, and renews the administrator's token. */
export function useClock(server) {
  afterEach(() => jest.useRealTimers());
  return async (time) => {
    stopClock(time);
    server.admin = await server.clientOf('admin');
  };
}
