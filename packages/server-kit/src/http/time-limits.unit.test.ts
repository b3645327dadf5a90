import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { MINUTE } from '@qmc/database';
import { limitRequestTimes, noteProgress } from './time-limits';

let server;
beforeEach(async () => {
  server = createServer().listen(0, '127.0.0.1');
  limitRequestTimes(server);
  await once(server, 'listening');
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] });
});
afterEach(() => {
  jest.useRealTimers();
  server.closeAllConnections();
  server.close();
});

/** The server's side of a request that declares ten bytes and sends these. */
async function received(body) {
  const { port } = server.address();
  request({ host: '127.0.0.1', port, method: 'PUT', agent: false, headers: { 'content-length': 10 } })
    .on('error', () => undefined)
    .write(body);
  const [incoming] = await once(server, 'request');
  await new Promise(setImmediate);
  return incoming;
}

function isCutOffAfter(minutes, { socket }) {
  jest.advanceTimersByTime(minutes * MINUTE);
  return socket.destroyed;
}

test('a body has 20 minutes to come, and its reply any time', async () => {
  const [slow, whole] = [await received('half'), await received('0123456789')];
  expect([isCutOffAfter(19, slow), isCutOffAfter(2, slow), isCutOffAfter(60, whole)]).toEqual([
    false,
    true,
    false,
  ]);
});

test('a streamed body may take hours, but not pause for two minutes', async () => {
  const upload = await received('half');
  for (let minute = 0; minute < 180; minute += 1) {
    noteProgress(upload);
    expect(isCutOffAfter(1, upload)).toBe(false);
  }
  expect(isCutOffAfter(1, upload)).toBe(true);
});
