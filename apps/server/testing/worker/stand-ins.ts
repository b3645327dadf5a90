const ANTD_HIDDEN = /(^| )ant-[\w-]+-hidden( |$)/;
const nothing = () => undefined;

/** No stylesheet is loaded and nothing is measured: every element has one size, and shows unless it is marked. */
function standInForLayout(window) {
  Object.assign(window, {
    innerWidth: 1366,
    scrollTo: nothing,
    requestAnimationFrame: (draw) => window.setTimeout(() => draw(window.performance.now()), 16),
    cancelAnimationFrame: (timer) => window.clearTimeout(timer),
    matchMedia: (query) => ({
      matches: /reduce|min-width/.test(query),
      addEventListener: nothing,
      removeEventListener: nothing,
    }),
    ResizeObserver: class {
      observe = nothing;
      unobserve = nothing;
      disconnect = nothing;
    },
    getComputedStyle(element) {
      const hidden = element.hidden || ANTD_HIDDEN.test(element.getAttribute('class'));
      const style = { display: hidden || element.style?.display === 'none' ? 'none' : 'block' };
      // A dialog holds the focus only if it is fixed.
      return { ...style, position: 'fixed', getPropertyValue: (name) => style[name] ?? '' };
    },
  });
  Object.assign(window.Element.prototype, { scrollIntoView: nothing, scrollTo: nothing });
  Object.defineProperty(window.Element.prototype, 'clientWidth', { value: 800 });
  // A chart is drawn only where there is room for it.
  const { getBoundingClientRect } = window.Element.prototype;
  window.Element.prototype.getBoundingClientRect = function () {
    return this.matches('.recharts-responsive-container')
      ? { width: 800, height: 300 }
      : getBoundingClientRect.call(this);
  };
  // By this, a dialog tells which of its fields can take the focus.
  Object.defineProperty(window.HTMLElement.prototype, 'offsetParent', { get: () => window.document.body });
}

function addWhatJsdomLacks(window, downloads) {
  const blobs = [];
  Object.assign(window, {
    TextEncoder,
    BroadcastChannel: class {
      postMessage = nothing;
    },
    MessageChannel: class {
      port1 = {};
      port2 = { postMessage: (data) => window.setTimeout(() => this.port1.onmessage({ data })) };
    },
  });
  Object.assign(window.URL, {
    createObjectURL: (blob) => `blob:${blobs.push(blob)}`,
    revokeObjectURL: nothing,
  });
  // The timer of a call that failed would keep Node running.
  Object.defineProperty(window.XMLHttpRequest.prototype, 'timeout', { set: nothing });
  window.Blob.prototype.arrayBuffer = function () {
    const reader = new window.FileReader();
    reader.readAsArrayBuffer(this);
    return new Promise((resolve) => (reader.onload = () => resolve(reader.result)));
  };
  window.HTMLAnchorElement.prototype.click = function () {
    if (this.download) downloads.push({ name: this.download, blob: blobs[this.href.slice(5) - 1] });
    else window.HTMLElement.prototype.click.call(this);
  };
}

const KEY_CODES = { Backspace: 8, Tab: 9, Enter: 13, Escape: 27, ArrowUp: 38, ArrowDown: 40 };

/** What a browser does with keys, and user-event does not. */
function completeKeyboard(window) {
  // antd reads the old numbers.
  Object.defineProperty(window.KeyboardEvent.prototype, 'keyCode', {
    get() {
      return KEY_CODES[this.key] ?? 0;
    },
  });
  // A dialog's button stands outside its form.
  window.addEventListener('keypress', (event) => {
    const { localName, form } = event.target;
    const submit = localName === 'input' && [...(form?.elements ?? [])].find(({ type }) => type === 'submit');
    if (event.key !== 'Enter' || !submit) return;
    event.preventDefault();
    submit.click();
  });
}

/** jsdom walks the whole page once for each of its elements to answer this, and every name of a role asks. */
function findLabelsQuickly(window) {
  for (const { prototype } of [window.HTMLButtonElement, window.HTMLInputElement, window.HTMLTextAreaElement])
    Object.defineProperty(prototype, 'labels', {
      get() {
        return [...window.document.getElementsByTagName('label')].filter(({ htmlFor }, at, all) =>
          htmlFor ? htmlFor === this.id : all[at].control === this,
        );
      },
    });
}

/** Makes a window of jsdom enough like a browser's for the console. Files that it saves are added to `downloads`. */
export function addStandIns(window, downloads) {
  standInForLayout(window);
  addWhatJsdomLacks(window, downloads);
  completeKeyboard(window);
  findLabelsQuickly(window);
}
