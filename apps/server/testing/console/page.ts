import { expect } from '@jest/globals';
import { userEvent } from '@testing-library/user-event';
import { openWindow } from '../worker/window';
import { until, View } from './view';

/** One window of the console, and the person in front of it. */
export class Page extends View {
  user;
  private opened;

  constructor(
    private network,
    private onError,
  ) {
    super(undefined, 'page', () => [this.body]);
  }

  get window() {
    return this.opened.window;
  }

  get downloads() {
    return this.opened.downloads;
  }

  close() {
    return this.opened.close();
  }

  async load(url, kept) {
    this.opened = await openWindow(url, kept, this.onError);
    this.user = userEvent.setup({
      document: this.window.document,
      pointerEventsCheck: 0,
      skipHover: true,
      applyAccept: false,
    });
    return until(() => this.role('main').now);
  }

  /** Loads the page anew, at this or another address, as the browser's own controls do. */
  reload(address = this.address) {
    return this.load(this.window.location.origin + address, this.close());
  }

  /** Moves within the running console, as the back button does. */
  go(address) {
    this.window.history.pushState(null, '', address);
    this.window.dispatchEvent(new this.window.PopStateEvent('popstate'));
  }

  get body() {
    return this.window.document.body;
  }

  get address() {
    return this.window.location.pathname + this.window.location.search;
  }

  isAt(address) {
    return until(() => expect(this.address)[address instanceof RegExp ? 'toMatch' : 'toBe'](address));
  }

  hasTitle(title) {
    return until(() => expect(this.window.document.title).toMatch(title));
  }

  /** All that the browser keeps for this page, as text. */
  get stored() {
    return JSON.stringify([this.window.localStorage, this.window.sessionStorage]);
  }

  hasStored(text) {
    return until(() => expect(this.stored).toContain(text));
  }

  /** Waits until the page has nothing more to ask or to draw, but for calls that a test holds back. */
  async settle() {
    const stateNow = () => [this.network.calls.length, this.body.textContent].join();
    let before;
    await until(() => {
      const [last, state] = [before, (before = stateNow())];
      expect(this.network.isQuiet).toBe(true);
      expect(state).toBe(last);
    });
  }

  /** Types wherever the focus is. */
  type(keys) {
    return this.user.keyboard(keys);
  }

  /** Those of the open drop-down. */
  get options() {
    return this.css('.ant-select-dropdown .ant-select-item-option');
  }

  get sidebar() {
    return this.role('navigation', '侧边菜单');
  }

  get tabs() {
    return this.role('navigation', '页签').link();
  }

  tab(title) {
    return this.role('navigation', '页签').link(title);
  }

  async fromTabMenu(title, item) {
    await this.user.pointer({ target: await this.tab(title).is(), keys: '[MouseRight]' });
    await this.role('menuitem', item).click();
  }

  /** Only a top menu's first group opens by itself; name any other. */
  async openFromMenu(topMenu, title, group?) {
    await this.role('navigation', '顶部菜单').click(topMenu);
    if (group) await this.sidebar.role('menuitem', group).click();
    await this.sidebar.link(title).click();
  }

  /** Fills the list's search box, and presses Enter. */
  async search(keyword) {
    await this.role('searchbox').fill(keyword);
    await this.type('{Enter}');
  }
}
