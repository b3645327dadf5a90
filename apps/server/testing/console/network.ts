/** What lies between the pages and their server. A test may make it slow or faulty for the paths that end in some way. */
export class Network {
  /** Each finished call, as its path and status. */
  calls = [];
  /** The calls that have arrived and are not answered. */
  underWay = new Set();
  /** Those of this test's pages. */
  tokens = new Set();
  private rules = new Set();

  attach(server) {
    const listeners = server.listeners('request');
    server.removeAllListeners('request').on('request', async (request, response) => {
      // An earlier test's page may have sent a call just before it closed.
      if (request.headers.token && !this.tokens.has(request.headers.token)) return response.destroy();
      const call = { path: request.url.split('?')[0], response, isHeld: false };
      this.underWay.add(call);
      response.on('close', () => {
        // One that is no longer known was an earlier test's.
        if (this.underWay.delete(call)) this.calls.push({ path: call.path, status: response.statusCode });
      });
      await [...this.rules].find(({ ending }) => call.path.endsWith(ending))?.act(call);
      if (!response.destroyed) for (const listener of listeners) listener.call(server, request, response);
    });
  }

  private add(ending, act) {
    const rule = { ending, act };
    this.rules.add(rule);
    return () => void this.rules.delete(rule);
  }

  /** These calls get no answer and change nothing. Returns the repair. */
  drop(ending) {
    return this.add(ending, ({ response }) => response.destroy());
  }

  /** These calls do their work, but their answers are lost. Returns the repair. */
  loseReplies(ending) {
    return this.add(ending, ({ response }) => (response.end = () => response.destroy()));
  }

  /** These calls wait until the returned function is called. */
  hold(ending) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const remove = this.add(ending, async (call) => {
      call.isHeld = true;
      await released;
      call.isHeld = false;
    });
    return () => {
      remove();
      release();
    };
  }

  isWaitingFor(ending) {
    return [...this.underWay].some(({ path, isHeld }) => isHeld && path.endsWith(ending));
  }

  get isQuiet() {
    return [...this.underWay].every(({ isHeld }) => isHeld);
  }

  statusesOf(ending) {
    return this.calls.filter(({ path }) => path.endsWith(ending)).map(({ status }) => status);
  }

  reset() {
    this.calls = [];
    this.underWay.clear();
    this.tokens.clear();
    this.rules.clear();
  }
}
