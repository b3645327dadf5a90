import { createHash } from 'node:crypto';
import { expect } from '@playwright/test';
import type { Locator, Page } from '@playwright/test';
import type { Qmc } from './qmc';

/** Signs in with a link from the command line, then opens `path`. */
export async function signIn(page: Page, qmc: Qmc, path?: string, login = 'admin') {
  await page.goto(await qmc.succeed(['login-link', login, '--server', qmc.url]));
  await expect(page.getByRole('heading', { name: /您好/ })).toBeVisible();
  if (path) await page.goto(qmc.url + path);
}

/** Nothing turns the captcha off, so this looks up the answer to the one that the page shows. */
export async function captchaAnswer(page: Page, qmc: Qmc) {
  await expect(page.getByRole('button', { name: '换一张' }).locator('img')).toBeVisible();
  const cookies = await page.context().cookies();
  const hashes = cookies.map(({ value }) => createHash('sha256').update(value).digest('hex'));
  return qmc.sql('select * from captcha').find((row) => hashes.includes(row.key_hash)).answer;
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

export function rows(page: Page) {
  return page.locator('tbody tr[data-row-key]:visible');
}

export function tab(page: Page, title: string) {
  return page.getByRole('navigation', { name: '页签' }).getByRole('link', { name: title });
}

export async function openFromMenu(page: Page, topMenu: string, title: string) {
  await button(page.getByRole('navigation', { name: '顶部菜单' }), topMenu).click();
  await page.getByRole('navigation', { name: '侧边菜单' }).getByRole('link', { name: title }).click();
}

export async function choose(page: Page, select: Locator, option: string) {
  await select.click();
  await page.locator('.ant-select-dropdown:visible').getByTitle(option, { exact: true }).click();
}

export async function fill(form: Locator, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values))
    await form.getByRole('textbox', { name: new RegExp(`^(\\* )?${label}$`) }).fill(value);
}
