import { once } from 'node:events';
import { createServer } from 'node:http';

/** An outside service on loopback, which can be made to fail. */
export abstract class LoopbackService {
  /** The path of every request. */
  asked = [];
  /** 'hangs' or 'garbles', for the paths that match `faultAt`. */
  fault;
  faultAt = /./;
  port = 0;
  private server = createServer((request, response) => {
    const url = new URL(request.url, this.url);
    this.asked.push(url.pathname);
    const fault = this.faultAt.test(url.pathname) && this.fault;
    if (fault === 'garbles') response.writeHead(502).end('<html>Bad Gateway');
    else if (!fault) void this.answer(url, request, response);
  });

  protected abstract answer(url, request, response): Promise<unknown>;

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  async start() {
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = this.server.address().port;
    return this;
  }

  stop() {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    return closed;
  }
}
