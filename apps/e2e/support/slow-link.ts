import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import type { AddressInfo, Socket } from 'node:net';
import type { Qmc } from './qmc';

/** A relay in front of the server, which notes each request and can delay it. The browser's cache stays on. */
export async function slowLink(qmc: Qmc) {
  const sockets = new Set<Socket>();
  const relay = createServer((browser) => {
    const server = connect(qmc.port, '127.0.0.1');
    for (const socket of [browser, server]) {
      sockets.add(socket.setNoDelay());
      socket.on('error', () => undefined).on('close', () => [browser, server].forEach((end) => end.end()));
    }
    browser.on('data', (data) => {
      const path = /^(?:GET|POST) (\S+) HTTP/.exec(data.toString('latin1'))?.[1];
      if (path) link.requests.push({ path, at: performance.now() });
      setTimeout(() => server.write(data), link.latency);
    });
    server.pipe(browser);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const link = {
    origin: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    latency: 0,
    requests: [] as { path: string; at: number }[],
    close() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return link;
}
