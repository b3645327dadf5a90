// An entry of its own, without antd, the router, Redux or axios, so that the form is there at once.
import { readCookie, removeCookie } from '@qmc/shared/cookies';
import { createRoot } from 'react-dom/client';
import { SSO_REFUSAL_COOKIE } from '../../contract';
import { addPolyfills, isBrowserTooOld } from '../old-browsers';
import { POINT_COOKIE, rootElement } from '../page';
import { readStored } from '../session/browser-storage';
import { LoginPage } from './login-page';
import '../page.css';
import './login.css';

function whyHere(): string | undefined {
  const point = readCookie(POINT_COOKIE);
  const refusal = readCookie(SSO_REFUSAL_COOKIE);
  removeCookie(POINT_COOKIE);
  removeCookie(SSO_REFUSAL_COOKIE);
  if (new URLSearchParams(location.search).get('link') === 'invalid')
    return '登录链接已用过、已过期，或不是为本系统生成的';
  if (point === 'disabled') return '您的账号已被停用，如有疑问请联系管理员';
  return point === '401' ? '登录状态已过期，请重新登录' : refusal;
}

/** Fills the browser's cache with the console while the user types. */
function fetchConsoleAhead(): void {
  for (const address of rootElement().dataset.ahead?.split(' ') ?? []) {
    fetch(address, { priority: 'low' })
      .then((response) => response.blob())
      .catch(() => undefined);
  }
}

if (!isBrowserTooOld()) {
  addPolyfills();
  const settings: { darkMode?: unknown } | undefined = readStored(localStorage, 'settings');
  if (settings?.darkMode === true) document.documentElement.dataset.theme = 'dark';
  document.addEventListener('input', fetchConsoleAhead, { once: true });
  createRoot(rootElement()).render(<LoginPage reason={whyHere()} />);
}
