import { once } from 'node:events';
import { request } from 'node:http';
import type { RequestOptions } from 'node:http';
import { connect, createServer } from 'node:net';
import type { Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { freePort } from '../../../../scripts/free-port';

const PORTS_PER_WORKER = 1000;
const FIRST_PORT = 20_000 + PORTS_PER_WORKER * Number(process.env.TEST_PARALLEL_INDEX ?? 0);
let nextPort = FIRST_PORT;

/** From the worker's own range, below the system's, so that nothing takes it before its program has started. */
export async function newPort() {
  while (nextPort < FIRST_PORT + PORTS_PER_WORKER) {
    const port = await freePort(nextPort++).catch(() => undefined);
    if (port) return port;
  }
  throw new Error(`No port is free from ${FIRST_PORT} to ${nextPort}`);
}

export async function isListening(port: number) {
  const socket = connect(port, '127.0.0.1');
  const connected = await once(socket, 'connect').catch(() => false);
  socket.destroy();
  return Boolean(connected);
}

/** Unlike `fetch`, this sends a path as it is written, and from any loopback address. */
export async function rawRequest(
  port: number,
  path: string,
  { body, ...options }: RequestOptions & { body?: string | Buffer } = {},
) {
  const call = request({ host: '127.0.0.1', port, path, agent: false, ...options }).end(body);
  const [reply] = await once(call, 'response');
  return { status: reply.statusCode, headers: reply.headers, text: (await buffer(reply)).toString() };
}

/** The wire to a real server, which a test can watch and cut. */
export class Wire {
  port = 0;
  connections = 0;
  /** All that went to the server. */
  sent = '';
  /** Cuts a connection instead of passing on an answer for which this holds. */
  loses: (answer: Buffer) => boolean = () => false;
  private sockets = new Set<Socket>();
  private server = createServer((near) => {
    const far = connect(this.target, '127.0.0.1');
    this.connections += 1;
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ]) {
      this.sockets.add(socket);
      socket.setNoDelay().on('error', () => other.destroy());
    }
    near.on('data', (chunk) => (this.sent = (this.sent + chunk).slice(-10_000))).pipe(far);
    far.on('data', (chunk) => (this.loses(chunk) ? near.destroy() && far.destroy() : near.write(chunk)));
    far.on('end', () => near.end());
  });

  constructor(private target: number) {}

  async open() {
    this.port ||= await newPort();
    await once(this.server.listen(this.port, '127.0.0.1').unref(), 'listening');
    return this;
  }

  cut() {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }
}
