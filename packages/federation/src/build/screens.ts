import { readdirSync } from 'node:fs';
import { basename, join, sep } from 'node:path';

const SCREEN_SUFFIX = '.screen.tsx';

/** `web/enterprise/enterprise-list.screen.tsx` is the screen `EnterpriseList`. */
export function screensOf(appFolder: string): Map<string, string> {
  const screens = new Map<string, string>();
  for (const file of readdirSync(join(appFolder, 'web'), { recursive: true, encoding: 'utf8' }).sort()) {
    if (!file.endsWith(SCREEN_SUFFIX)) continue;
    const name = basename(file, SCREEN_SUFFIX).replace(/(?:^|-)(\w)/g, (_all, letter: string) =>
      letter.toUpperCase(),
    );
    if (screens.has(name)) throw new Error(`${basename(appFolder)} has two screens named ${name}`);
    screens.set(name, `./web/${file.replaceAll(sep, '/')}`);
  }
  return screens;
}
