import type { IncomingMessage, Server } from 'node:http';
import { HOUR, MINUTE } from '@qmc/database';

/** For a streamed body: 2 GB at 50 kB a second. Node has only this one limit, for all requests. */
export const LONGEST_REQUEST_MS = 12 * HOUR;
// As long as the console waits for a call.
const USUAL_REQUEST_MS = 20 * MINUTE;
const SILENCE_MS = 2 * MINUTE;

const timers = new WeakMap<IncomingMessage, NodeJS.Timeout>();

function cutOffIn(request: IncomingMessage, delay: number): void {
  clearTimeout(timers.get(request));
  const cutOff = (): unknown => request.complete || request.socket.destroy();
  timers.set(request, setTimeout(cutOff, delay).unref());
}

/** Ends the connection of a request whose body is slow to come. */
export function limitRequestTimes(server: Server): void {
  server.prependListener('request', (request: IncomingMessage) => {
    cutOffIn(request, USUAL_REQUEST_MS);
    const { socket } = request;
    const forget = (): void => {
      clearTimeout(timers.get(request));
      socket.off('close', forget);
    };
    // A request that has been answered does not hear of its connection's end.
    socket.once('close', forget);
    request.once('close', forget);
  });
}

/** Lets a request go on for as long as this is called every so often. */
export function noteProgress(request: IncomingMessage): void {
  if (timers.has(request)) cutOffIn(request, SILENCE_MS);
}
