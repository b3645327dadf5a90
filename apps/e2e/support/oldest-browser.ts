import type { BrowserContext } from '@playwright/test';
import { NEWER_APIS } from '../../../scripts/test/newer-features.js';

// Playwright's own scripts call these in the page.
const KEPT = ['Element.prototype.checkVisibility', 'URL.parse'];

/** Takes from each page the APIs that the oldest supported browser lacks. Workers keep them. */
export function removeNewerApis(context: BrowserContext) {
  return context.addInitScript(
    ([apis, kept]) => {
      const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
      for (const helper of Object.getOwnPropertyNames(iterators)) Reflect.deleteProperty(iterators, helper);
      Reflect.deleteProperty(ReadableStream.prototype, Symbol.asyncIterator);
      for (const [path, members] of Object.entries(apis)) {
        const owner = path.split('.').reduce((parent, name) => parent?.[name], globalThis);
        for (const member of members)
          if (!kept.includes(`${path}.${member}`)) Reflect.deleteProperty(owner ?? {}, member);
      }
    },
    [NEWER_APIS, KEPT],
  );
}
