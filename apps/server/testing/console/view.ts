import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@jest/globals';
import { isInaccessible, within } from '@testing-library/dom';
import { matcherOf } from '../worker/window';

// Only to end a test that fails.
const PATIENCE_MS = 15_000;

/** Tries `attempt` until it no longer throws, and returns its result. */
export async function until(attempt) {
  // Made now, while the stack still names the line of the test.
  const failure = new Error();
  const deadline = performance.now() + PATIENCE_MS;
  for (let pause = 10; ; pause = Math.min(pause * 1.3, 100)) {
    try {
      return await attempt();
    } catch (error) {
      if (performance.now() > deadline) throw Object.assign(failure, { message: error.message });
      await sleep(pause);
    }
  }
}

const isShown = (element) => !isInaccessible(element);

function textOf(node) {
  if (node.nodeType === node.TEXT_NODE) return node.data;
  if (node.localName === 'style') return '';
  if (node.ownerDocument.defaultView.getComputedStyle(node).display === 'none') return '';
  let text = '';
  for (let child = node.firstChild; child; child = child.nextSibling) text += textOf(child);
  return text;
}

const matching = (text) =>
  text instanceof RegExp ? expect.stringMatching(text) : expect.stringContaining(text);

/** A part of a page. It is looked for anew at each use, and each step waits until it can be taken. */
export class View {
  constructor(
    private parent: View | undefined,
    private description: string,
    private findAll: () => HTMLElement[],
  ) {}

  protected get page() {
    return this.parent?.page ?? this;
  }

  /** The first step of the search that finds nothing, and what it had before it. */
  private explain() {
    if (this.parent?.all.length === 0) return this.parent.explain();
    return `${this.all.length} matches for ${this.description} in: ${this.parent.texts.join(' | ')}`;
  }

  /** What matches at this moment. */
  get all() {
    return this.findAll();
  }

  get now() {
    const { all } = this;
    if (all.length === 1) return all[0];
    throw Object.defineProperty(new Error(), 'message', { get: () => this.explain() });
  }

  get text() {
    return textOf(this.now);
  }

  get texts() {
    return this.all.map(textOf);
  }

  private inside(description, query) {
    return new View(this, description, () => this.all.flatMap(query));
  }

  role(role, name?, options = {}) {
    // Hidden ones are dropped afterwards, as that is slow to work out for every candidate.
    return this.inside(`${role} ${name ?? ''}`, (element) =>
      within(element)
        .queryAllByRole(role, { name: matcherOf(name), hidden: true, ...options })
        .filter(isShown),
    );
  }

  field(label) {
    return this.inside(`field ${label}`, (element) =>
      within(element)
        .queryAllByLabelText(matcherOf(label), { selector: 'input, textarea, button' })
        .filter(isShown),
    );
  }

  withText(text) {
    return this.inside(`text ${text}`, (element) =>
      within(element).queryAllByText(matcherOf(text)).filter(isShown),
    );
  }

  css(selector) {
    return this.inside(selector, (element) => [...element.querySelectorAll(selector)].filter(isShown));
  }

  button(name?) {
    return this.role('button', name);
  }

  link(name?) {
    return this.role('link', name);
  }

  dialog(name?) {
    return this.role('dialog', name);
  }

  get rows() {
    return this.css('tr[data-row-key]');
  }

  /** From the end, if negative. */
  at(index) {
    return new View(this, `[${index}]`, () => [this.all.at(index) ?? []].flat());
  }

  having(text) {
    const has = (element) => matching(text).asymmetricMatch(textOf(element));
    return new View(this, `having ${text}`, () => this.all.filter(has));
  }

  /** Waits for the one match, and until `check` passes on it. */
  is(check?) {
    return until(() => {
      const element = this.now;
      check?.(element);
      return element;
    });
  }

  shows(text) {
    return until(() => expect(this.text).toEqual(matching(text)));
  }

  /** Waits for this many matches, or for one with each of these texts, in order. */
  are(expected) {
    const wanted = Array.isArray(expected) ? expected : Array(expected).fill('');
    return until(() => expect(this.texts).toEqual(wanted.map(matching)));
  }

  isGone() {
    return this.are(0);
  }

  hasValue(value) {
    return this.is((element) => expect(element).toHaveValue(value));
  }

  /** As an error under a field does. */
  isDescribed(text) {
    return this.is((element) => expect(element).toHaveAccessibleDescription(matching(text)));
  }

  isDisabled() {
    return this.is((element) => expect(element).toBeDisabled());
  }

  isEnabled() {
    return this.is((element) => expect(element).toBeEnabled());
  }

  hasFocus() {
    return this.is((element) => expect(element).toHaveFocus());
  }

  /** Clicks this, or the button of that name inside it. */
  async click(name?) {
    await this.page.user.click(await (name ? this.button(name) : this).isEnabled());
  }

  async doubleClick() {
    await this.page.user.dblClick(await this.isEnabled());
  }

  /** In the notation of user-event, such as `{Enter}`. */
  async press(keys) {
    (await this.isEnabled()).focus();
    await this.page.user.keyboard(keys);
  }

  /** Replaces the text of this field, or that of each field inside it, by label. */
  async fill(values) {
    if (typeof values === 'object') {
      for (const [label, text] of Object.entries(values)) await this.field(label).fill(text);
      return;
    }
    const field = await this.isEnabled();
    await this.page.user.clear(field);
    if (values) await this.page.user.paste(values);
  }

  /** Picks an option of this drop-down, after typing `keyword` if there is one. */
  async choose(option, keyword?) {
    await this.click();
    if (keyword) await this.page.user.paste(keyword);
    await this.page.options.withText(option).at(0).click();
  }

  /** Hands a file to the file input inside this. */
  async upload(name, content) {
    const input = await until(() => {
      const found = this.now.querySelector('input[type=file]');
      expect(found).not.toBeNull();
      return found;
    });
    await this.page.user.upload(input, new this.page.window.File([new Uint8Array(content)], name));
  }

  /** Clicks, and returns the file that the page saves. */
  async download() {
    await this.click();
    await until(() => expect(this.page.downloads).toHaveLength(1));
    const { name, blob } = this.page.downloads.pop();
    return { name, content: Buffer.from(await blob.arrayBuffer()) };
  }
}
