import { JSDOM, VirtualConsole } from 'jsdom';
import { bundleConsole } from './bundle';
import { addStandIns } from './stand-ins';

const STORAGES = ['localStorage', 'sessionStorage'];

/** All that one load of the console has started, so that it can be ended as a browser ends a page. */
class Lifetime {
  private endings = [];
  private isOver = false;

  constructor(private window) {}

  private timer =
    (start) =>
    (work, delay, ...args) => {
      if (this.isOver) return 0;
      const timer = start(work, delay, ...args);
      this.endings.push(() => clearTimeout(timer));
      return Number(timer);
    };

  /** What the console's own code gets in place of the window's. */
  get scope() {
    const { window, endings } = this;
    return {
      setTimeout: this.timer(setTimeout),
      setInterval: this.timer(setInterval),
      addEventListener(...args) {
        window.addEventListener(...args);
        endings.push(() => window.removeEventListener(...args));
      },
      WebSocket: function (...args) {
        const socket = new window.WebSocket(...args);
        endings.push(() => Object.assign(socket, { onclose: null, onmessage: null }).close());
        return socket;
      },
      require(file) {
        const library = window.libraries[file]();
        if (!library.createRoot) return library;
        const createRoot = (element) => {
          const root = library.createRoot(element);
          endings.unshift(() => root.unmount());
          return root;
        };
        return { createRoot };
      },
    };
  }

  atEnd(work) {
    this.endings.push(work);
  }

  /** Whether the call may be sent. One that is under way at the end is never answered. */
  admits(call) {
    this.endings.push(() => Object.assign(call, { onabort: null, onloadend: null, onerror: null }).abort());
    return !this.isOver;
  }

  end() {
    this.isOver = true;
    for (const end of this.endings.splice(0)) end();
  }
}

/** A window of jsdom that loads the console again and again. A new one would first have to warm its libraries up. */
class ConsoleWindow {
  downloads = [];
  private onError;
  private lifetime;
  private start;
  private dom = new JSDOM('<!doctype html>', {
    url: 'http://127.0.0.1/',
    // For the entry scripts of releases.
    runScripts: 'dangerously',
    resources: 'usable',
    pretendToBeVisual: true,
    virtualConsole: new VirtualConsole()
      .on('error', (error) => this.onError?.(error))
      // A call that fails is the page's to report.
      .on('jsdomError', (error) => error.type === 'XMLHttpRequest' || this.onError?.(error.detail ?? error)),
  });
  window = this.dom.window;

  constructor(script) {
    const { window } = this;
    addStandIns(window, this.downloads);
    const { send } = window.XMLHttpRequest.prototype;
    const admits = (call) => this.lifetime.admits(call);
    window.XMLHttpRequest.prototype.send = function (body) {
      if (admits(this)) send.call(this, body);
    };
    const { document } = window;
    const listen = document.addEventListener.bind(document);
    // The shell never removes this one. Those of the libraries must outlast a load.
    document.addEventListener = (type, ...rest) => {
      listen(type, ...rest);
      if (type === 'visibilitychange') this.lifetime.atEnd(() => document.removeEventListener(type, ...rest));
    };
    // React's scheduler takes `setImmediate`, and would stall if a turn of its own were dropped with a page.
    Object.assign(window, { setImmediate, clearTimeout, clearInterval });
    this.start = script.runInContext(this.dom.getInternalVMContext());
  }

  load(url, { cookies, ...stored }, onError) {
    const { dom, window } = this;
    dom.reconfigure({ url });
    // jsdom leaves this as it was, and would take each call for another site's.
    window._origin = window.location.origin;
    window.history.replaceState(null, '');
    window.document.body.innerHTML = '<div id="root"></div>';
    // What the entry scripts of releases have left.
    for (const name of Object.keys(window)) if (name.startsWith('qmc_')) Reflect.deleteProperty(window, name);
    // The federation runtime would keep every earlier load alive.
    window.__FEDERATION__?.__INSTANCES__.splice(0);
    dom.cookieJar.removeAllCookiesSync();
    for (const cookie of cookies) dom.cookieJar.setCookieSync(cookie, url);
    for (const storage of STORAGES) {
      window[storage].clear();
      Object.assign(window[storage], stored[storage]);
    }
    Object.assign(this, { onError, lifetime: new Lifetime(window) });
    const { scope } = this.lifetime;
    Object.assign(window, { setTimeout: scope.setTimeout, setInterval: scope.setInterval });
    this.start(scope);
  }

  /** Returns what a browser would keep for the next load. */
  close() {
    const { dom, window } = this;
    const kept = {
      cookies: dom.cookieJar.getSetCookieStringsSync(window.location.href),
      ...Object.fromEntries(STORAGES.map((storage) => [storage, { ...window[storage] }])),
    };
    this.onError = undefined;
    this.lifetime.end();
    this.downloads.length = 0;
    idle.push(this);
    return kept;
  }
}

const idle = [];
let bundled;

/** Runs the console at `url`, with these cookies and storages. What it throws or logs as an error goes to `onError`. */
export async function openWindow(url, kept, onError) {
  const script = await (bundled ??= bundleConsole());
  const opened = idle.pop() ?? new ConsoleWindow(script);
  opened.load(url, kept, onError);
  return opened;
}

/** Testing Library would not know a pattern from Jest's sandbox for what it is. */
export const matcherOf = (text) => (text?.source ? new RegExp(text) : text);
