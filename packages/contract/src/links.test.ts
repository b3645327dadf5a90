import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readLink } from './links';

test.each([
  ['www.example.com', 'https://www.example.com/'],
  ['example.com:8080/a?b=1#c', 'https://example.com:8080/a?b=1#c'],
  ['HTTP://Example.com', 'http://example.com/'],
  ['ｈｔｔｐｓ：／／ｗｗｗ。example。com/通知', 'https://www.example.com/%E9%80%9A%E7%9F%A5'],
  ['mailto:name@example.com', 'mailto:name@example.com'],
  ['tel:95555', 'tel:95555'],
  ...[
    'javascript:alert(1)',
    'java\tscript:a.b',
    'data:text/html,a.b',
    'ftp://example.com',
    '//example.com',
    '/a.html',
  ].map((typed) => [typed, undefined]),
  ...[
    'https://bank.example@other.example',
    'https:\\\\example.com',
    'https://',
    '首页',
    'mailto:a@b.cn?bcc=c@d.cn',
  ].map((typed) => [typed, undefined]),
])('%s is read as %s', (typed, link) => {
  expect(readLink('网址', typed, true).value).toBe(link);
});

test('mailto and tel pass only where a contact is wanted', () => {
  expect(readLink('网址', 'tel:95555', false).problem).toBe('网址只能以 http:// 或 https:// 开头');
});

test('whatever passes has a harmless scheme, and reads back as itself', () => {
  const pieces = fc.constantFrom(
    ...'http https javascript data tel mailto : ： // / \\ . 。 @ ? # a 1 中 " < %'.split(' '),
    ' ',
    '\n',
    'a.cn',
  );
  let passed = 0;
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 7 }), (parts) => {
      const { value } = readLink('网址', parts.join(''), true);
      if (value === undefined) return;
      passed += 1;
      expect(new URL(value).protocol).toMatch(/^(https?|mailto|tel):$/);
      expect(readLink('网址', value, true).value).toBe(value);
    }),
    { seed: 8, numRuns: 3000 },
  );
  expect(passed).toBeGreaterThan(50);
});
