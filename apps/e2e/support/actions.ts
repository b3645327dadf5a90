import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import type { Locator, Page } from '@playwright/test';
import type { Qmc } from './qmc';

/** Gives the page's browser the cookies of a new session, and loads nothing. */
export async function keepSignedIn(page: Page, qmc: Qmc, login = 'admin', url = qmc.url) {
  const { headers } = await fetch(qmc.loopback + (await qmc.loginLink(login)), { redirect: 'manual' });
  const cookies = headers.getSetCookie().map((line) => {
    const [name, value] = line.split(/[=;]/);
    return { name, value, url, httpOnly: line.includes('HttpOnly') };
  });
  await page.context().addCookies(cookies);
}

/** Signs in with a link. Given a `path`, it goes straight there, which spares the test a page load. */
export async function signIn(page: Page, qmc: Qmc, path?: string, login = 'admin') {
  if (path) await keepSignedIn(page, qmc, login);
  await page.goto(qmc.url + (path ?? (await qmc.loginLink(login))));
  if (!path) await expect(page.getByRole('heading', { name: /您好/ })).toBeVisible();
}

/** Moves within the running console, as the back button does, which spares a page load. */
export function go(page: Page, address: string) {
  return page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
}

/** Nothing turns the captcha off, so this looks up the answer to the one that the page shows. */
export async function captchaAnswer(page: Page, qmc: Qmc) {
  await expect(page.getByRole('button', { name: '换一张' }).locator('img')).toBeVisible();
  const cookies = await page.context().cookies();
  const hashes = cookies.map(({ value }) => createHash('sha256').update(value).digest('hex'));
  return qmc.sql('select * from captcha order by id desc').find((row) => hashes.includes(row.key_hash))
    .answer;
}

export async function submitLogin(page: Page, qmc: Qmc, login: string, password: string) {
  await page.getByLabel('用户名').fill(login);
  await page.getByLabel('密码').fill(password);
  await page.getByLabel('验证码').fill(await captchaAnswer(page, qmc));
  await page.getByRole('button', { name: '登录' }).click();
}

export function demoPassword(qmc: Qmc, login: string) {
  return new RegExp(`${login} \\(.+\\), password: (\\S+)`).exec(qmc.server.output)[1];
}

export function button(within: Page | Locator, name: string | RegExp) {
  return within.getByRole('button', { name, exact: true });
}

export function dialogNamed(page: Page, name?: string | RegExp) {
  return page.getByRole('dialog', { name });
}

export function pickFile(within: Page | Locator, file: Parameters<Locator['setInputFiles']>[0]) {
  return within.locator('input[type=file]').setInputFiles(file);
}

export function rows(page: Page) {
  return page.locator('tbody tr[data-row-key]:visible');
}

export function tab(page: Page, title: string) {
  return page.getByRole('navigation', { name: '页签' }).getByRole('link', { name: title, exact: true });
}

/** Only a top menu's first group opens by itself; name any other. */
export async function openFromMenu(page: Page, topMenu: string, title: string, group?: string) {
  await button(page.getByRole('navigation', { name: '顶部菜单' }), topMenu).click();
  if (group) await sidebar(page).getByRole('menuitem', { name: group }).click();
  await sidebar(page).getByRole('link', { name: title }).click();
}

export async function choose(page: Page, select: Locator, option: string) {
  await select.click();
  await page.locator('.ant-select-dropdown:visible').getByTitle(option, { exact: true }).click();
}

export async function fill(form: Locator, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values))
    await form.getByRole('textbox', { name: new RegExp(`^(\\* )?${label}$`) }).fill(value);
}

export function tabs(page: Page) {
  return page.getByRole('navigation', { name: '页签' }).getByRole('link');
}

export function sidebar(page: Page) {
  return page.getByRole('navigation', { name: '侧边菜单' });
}

export async function fromUserMenu(page: Page, item: string) {
  await page.getByRole('banner').locator('button:has(img)').click();
  await page.getByRole('menuitem', { name: item }).click();
}

export async function fromTabMenu(page: Page, title: string, item: string) {
  await tab(page, title).click({ button: 'right' });
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

export async function signOut(page: Page) {
  await fromUserMenu(page, '退出登录');
  await button(page, '确定').click();
  await expect(page).toHaveURL(/\/login$/);
}

/** Opens the enterprise form and types a name, leaving it unsaved. */
export async function beginEnterprise(page: Page, name: string) {
  await button(page, '新增企业').click();
  const form = page.getByRole('dialog', { name: '新增企业' });
  await fill(form, { 企业名称: name });
  await expect(page.getByRole('img', { name: '有未保存的内容' })).toBeVisible();
  return form;
}

export async function cookie(page: Page, name: string) {
  return (await page.context().cookies()).find((each) => each.name === name);
}

/** As a proxy that passes no WebSocket does. */
export function blockSockets(page: Page) {
  return page.routeWebSocket(/./, (socket) => socket.close());
}

/** Holds back the calls that match, until the returned function is called. */
export async function holdCalls(page: Page, pattern: string) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, async (route) => {
    await released;
    await route.continue().catch(() => undefined);
  });
  return release;
}

/** Clicks, and returns the file that the browser saves. */
export async function download(page: Page, control: Locator) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: file.suggestedFilename(), content: await readFile(await file.path()) };
}

/** As a hand does it: the pointer reaches the handle, which shows that it can be grabbed. */
export async function dragRow(page: Page, name: string, to: Locator) {
  const handle = button(page, `调整顺序 ${name}`);
  await handle.hover();
  await expect(handle).toHaveCSS('cursor', 'grab');
  await handle.dragTo(to);
}
