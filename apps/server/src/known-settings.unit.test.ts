import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { checkSettings, SETTING_NAMES, unknownSettings } from './known-settings';
import { stopTimes } from './stop';

const ROOT = join(__dirname, '../../..');
const sorted = (names) => [...new Set(names)].sort();
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

const original = { ...process.env };
afterEach(() => void (process.env = { ...original }));

function productSources() {
  return ['apps', 'packages']
    .flatMap((parent) => readdirSync(join(ROOT, parent)).map((name) => join(ROOT, parent, name)))
    .flatMap((folder) => [join(folder, 'src'), join(folder, 'server')])
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => /(?<!\.test|known-settings)\.ts$/.test(file))
    .map((file) => readFileSync(file, 'utf8'));
}

test('known-settings.ts lists exactly the settings that the code reads', () => {
  const read = namesIn(productSources().join('\n'), /(?:'|env\.)(QMC_[A-Z\d_]*[A-Z\d])(?:'|\b(?! |:|_))/g);
  expect(sorted(SETTING_NAMES)).toEqual(sorted(read));
});

test('the table in docs/administrator/settings.md lists exactly those', () => {
  const documented = namesIn(
    readFileSync(join(ROOT, 'docs/administrator/settings.md'), 'utf8'),
    /^\| `(QMC_\w+)`/gm,
  );
  expect(documented.sort()).toEqual(sorted(SETTING_NAMES));
});

test('a name with one letter missing, or in small letters, is traced to its setting', () => {
  fc.assert(
    fc.property(fc.constantFrom(...SETTING_NAMES), fc.nat(), (name, seed) => {
      const at = 4 + (seed % (name.length - 4));
      expect(unknownSettings([name.slice(0, at) + name.slice(at + 1), name.toLowerCase()])).toEqual(
        Array(2).fill(expect.stringContaining(`did you mean ${name}?`)),
      );
    }),
    { seed: 1 },
  );
});

test('only unknown QMC_ names are warned of, and one like no setting gets no guess', () => {
  expect(unknownSettings([...SETTING_NAMES, 'PATH', 'QMC_BROWSER', 'QMC_FAVOURITE_COLOUR'])).toEqual([
    'QMC_FAVOURITE_COLOUR is not a setting, and is ignored; docs/administrator/settings.md lists them',
  ]);
});

test('seconds are read however they are typed', () => {
  const spelling = fc.constantFrom(
    (text) => text,
    (text) => ` ${text}s\r`,
    (text) => text.replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]),
  );
  fc.assert(
    fc.property(fc.nat(3600), spelling, (seconds, spell) => {
      process.env.QMC_STOP_DELAY = spell(String(seconds));
      expect(stopTimes()).toEqual({ delayMs: seconds * 1000, timeoutMs: 20_000 });
    }),
    { seed: 1 },
  );
});

test.each(['-1', '1.5', '3601', '5m', '1e3', 'soon'])('%s is refused as seconds', (value) => {
  process.env.QMC_STOP_TIMEOUT = value;
  expect(checkSettings).toThrow(`QMC_STOP_TIMEOUT must be whole seconds from 0 to 3600, not "${value}"`);
});
