import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { appFolder } from '../workspace';
import { onPath, run, runTool } from './steps';

// The same engine without the window and toolbars that a whole browser builds for every test.
const HEADLESS_SHELL = 'chromium-headless-shell';
const PROGRAMS = [HEADLESS_SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  join(process.env.PROGRAMFILES ?? '/', 'Google/Chrome/Application/chrome.exe'),
];

function findBrowser(): string | undefined {
  return [...PROGRAMS.map(onPath), ...USUAL_PLACES].find((file) => file !== undefined && existsSync(file));
}

// Not Ubuntu, whose chromium package only points at a snap.
async function isDebian(): Promise<boolean> {
  return /^ID=debian$/m.test(await readFile('/etc/os-release', 'utf8').catch(() => ''));
}

function playwright(args: readonly string[], env?: Record<string, string>): Promise<void> {
  return runTool('@playwright/test', 'playwright', args, { cwd: appFolder('e2e'), env });
}

/** The browser's path, or an empty string for Playwright's own. */
async function ensureBrowser(): Promise<string> {
  const found = process.env.QMC_BROWSER ?? findBrowser();
  if (found) return found;
  if (process.getuid?.() === 0 && (await isDebian())) {
    console.log("No Chrome or Chromium was found; installing Debian's.");
    const env = { DEBIAN_FRONTEND: 'noninteractive' };
    await run('apt-get', ['update', '-qq'], { env });
    const packages = [HEADLESS_SHELL, 'fonts-noto-cjk'];
    await run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], { env });
  } else {
    console.log("No Chrome or Chromium was found; using Playwright's.");
    await playwright(['install', 'chromium']);
  }
  return findBrowser() ?? '';
}

export async function runPlaywright(
  args: readonly string[],
  env: Record<string, string> = {},
): Promise<void> {
  await playwright(['test', ...args], { ...env, QMC_BROWSER: await ensureBrowser() });
}
