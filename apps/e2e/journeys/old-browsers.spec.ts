import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Linter } from 'eslint';
import { NEWER_CSS } from '../../../scripts/test/newer-features.js';
import { button, captchaAnswer, keepSignedIn } from '../support/actions';
import { expect, test } from '../support/fixtures';
import { ROOT } from '../support/qmc';

const NOTICE = /浏览器版本太旧.*Chrome 或 Edge 102.*不支持 IE.*极速模式/;

/** Makes this browser fail the page's test of its styles, as an old one does. */
function withoutNewerStyles(page) {
  return page.route(/\/(login|dict)$/, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/@supports[^{]+/, '@supports (unknown: 0)');
    await route.fulfill({ response, body });
  });
}

const TOO_OLD = {
  async 'cannot run our scripts'(page) {
    await withoutNewerStyles(page);
    await page.route('**/*.js', (route) => route.abort());
  },
  'runs our scripts, but lacks newer styles': withoutNewerStyles,
  'lacks only inert': (page) => page.addInitScript(() => delete HTMLElement.prototype.inert),
};

for (const [how, age] of Object.entries(TOO_OLD))
  test(`a browser that ${how} is told so on both pages, which call nothing`, async ({ page, qmc }) => {
    const calls = [];
    page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
    await age(page);
    for (const path of ['/login', '/dict']) {
      if (path === '/dict') await keepSignedIn(page, qmc, 'admin', qmc.loopback);
      await page.goto(qmc.loopback + path);
      await expect(page.getByRole('alert')).toHaveText(NOTICE);
      await expect(page.getByText('正在加载')).toBeHidden();
      expect([page.url(), ...calls]).toEqual([qmc.loopback + path]);
    }
  });

test('a supported browser whose files do not arrive is not called too old', async ({ page, qmc }) => {
  await page.route('**/assets/*', (route) => route.abort());
  await page.goto(`${qmc.url}/login`);
  await expect(page.getByText('正在加载')).toBeVisible();
  await expect(page.getByText('浏览器版本太旧')).toBeHidden();
});

test('without the newer APIs, the login page calls the server, and gives up on a silent one', async ({
  page,
  qmc,
}) => {
  await page.clock.install();
  await page.goto(`${qmc.url}/login`);
  await captchaAnswer(page, qmc);
  expect(
    await page.evaluate(() => [
      [].toSorted,
      [].values().map,
      URL.canParse,
      String(AbortSignal.timeout).includes('native'),
    ]),
  ).toEqual([undefined, undefined, undefined, false]);
  await page.route('**/api/**', () => undefined);
  await Promise.all([page.waitForRequest('**/api/**'), button(page, '换一张').click()]);
  await page.clock.fastForward(30_000);
  await expect(page.getByText('网络请求超时')).toBeVisible();
});

function builtFiles(pattern: RegExp) {
  const files = ['dist/shell', 'dist/remotes'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .filter((name) => pattern.test(name))
      .map((name) => [name, readFileSync(join(ROOT, folder, name), 'utf8')]),
  );
  expect(files).not.toEqual([]);
  return files;
}

// The build compiles our own code for old browsers, but takes libraries as they come.
test('the built scripts hold no syntax newer than ES2022', () => {
  const linter = new Linter();
  for (const [name, code] of builtFiles(/\.m?js$/)) {
    // A stray bracket at the end stops ESLint once it has parsed the rest. Its analysis would take far longer.
    const [{ message }] = linter.verify(`${code}\n]`, { languageOptions: { ecmaVersion: 2022 } });
    expect.soft(message, name).toBe('Parsing error: Unexpected token ]');
  }
});

test('the built style sheets use newer CSS only under @supports', () => {
  const faults = builtFiles(/\.css$/).flatMap(([name, css]) => {
    const found = NEWER_CSS.exec(css.replace(/\/\*.*?\*\/|@supports[^{]+\{([^{}]+\{[^{}]*\})+\s*\}/gs, ''));
    return found ? `${name}: ${found[0]}` : [];
  });
  expect(faults).toEqual([]);
});
