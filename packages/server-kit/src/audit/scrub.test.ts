import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { causeIdOf, describeError } from './describe-error';
import { scrub, scrubLine } from './scrub';

const SEEDED = { seed: 20260105, numRuns: 500 };
const like = (pattern) => fc.stringMatching(pattern, { size: 'max' });
const wide = (text) => text.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));
const around = fc.constantFrom('', '原因：', '，请核对', ' and then ', '“', '\n', '(', 'tel');

test.each([
  ['本人要求，电话13800138000', '本人要求，电话138****8000'],
  ['+86 138-0013-8000、８６１３９００１３９０００', '+86 138****8000、139****9000'],
  ['证件 11010519491231002x，护照 E12345678', '证件 110***********002x，护照 E******78'],
  ['6222 0212 3456 7890 123', '622************0123'],
  ['GET /member?keyword=abc&f.name=%2F', 'GET /member?keyword=***&f.name=***'],
  ['connect postgres://qmc:p@ss@db/qmc', 'connect postgres://***@db/qmc'],
  ['{"passWord":"a \\" b","code":1}', '{"passWord":***,"code":1}'],
  ['新密码是Abc!2345，请转告', '新密码是***，请转告'],
  ['Cookie: TOEKN=a; qmc_1=b', 'Cookie: ***'],
  ['Key (name)=(张三) already exists.', 'Key (name)=(***)'],
  ['Failing row contains (1, 张三,\n北京).', 'Failing row contains (***)'],
  ['invalid input syntax for type integer: "a "b""', 'invalid input syntax for type integer: "***"'],
  ['value "99999999999" is out of range for type integer', 'value "***" is out of range for type integer'],
  [`Unexpected token 'h', "hunter2" is not valid JSON`, 'Unexpected token *** is not valid JSON'],
  ['hash $argon2id$v=19$m=19456,t=2,p=1$c2FsdA$aGFzaA', 'hash ***'],
  ['138\u200b0013\u00008000\u202e', '138****8000'],
])('%j is logged as %j', (text, logged) => {
  expect(scrub(text)).toBe(logged);
});

test.each([
  '修改密码被拒绝：原密码不对',
  '为 zhangsan 重置密码',
  '发票 24312000000012345678，金额 12345.67 元',
  '2026-01-01 2026-12-31 14:39:29',
  'enterprises-agencies-evaluators@0.1.0-b0a1b2c3d4e5f',
  '019b5a3c-7d2e-7f10-8a4b-1c2d3e4f5a6b',
  'at listRecords (/opt/qmc/dist/server/main.js:13800:13)',
])('%j stays as it is', (text) => {
  expect(scrub(text)).toBe(text);
});

test('no personal number survives, however it is written and whatever stands around it', () => {
  const number = fc.oneof(
    like(/^1[3-9]\d{9}$/).map((digits) => [digits.slice(0, 3), digits.slice(3, 7), digits.slice(7)]),
    like(/^[1-9]\d{16}[\dX]$/).map((digits) => [digits.slice(0, 6), digits.slice(6, 14), digits.slice(14)]),
    like(/^62\d{14}(\d{3})?$/).map((digits) => digits.match(/.{1,4}/g)),
  );
  const gap = fc.constantFrom('', ' ', '-', '\u200b');
  fc.assert(
    fc.property(around, number, gap, fc.boolean(), around, (before, groups, gap, isWide, after) => {
      const written = isWide ? wide(groups.join(gap)) : groups.join(gap);
      const left = scrub(before + written + after)
        .normalize('NFKC')
        .replace(/[^\dX]/g, '');
      expect(left.length).toBeLessThanOrEqual(7);
    }),
    SEEDED,
  );
});

test('no secret survives in any of the places where one turns up', () => {
  const place = fc.constantFrom(
    (secret) => `/login/link?token=${secret}`,
    (secret) => `password=${secret}`,
    (secret) => JSON.stringify({ newPassword: secret }),
    (secret) => `Authentication-Token: ${secret}`,
    (secret) => `Bearer ${secret}`,
    (secret) => `postgres://qmc:${secret}@db`,
    (secret) => `密码：${secret}`,
    (secret) => `Key (a)=(${secret})`,
  );
  fc.assert(
    fc.property(
      around,
      place,
      like(/^[\w!#$%*+.@-]{0,9}Zq7[\w!#$%*+.@-]{5,20}$/),
      around,
      (before, put, secret, after) => {
        expect(scrub(`${before} ${put(secret)} ${after}`)).not.toContain('Zq7');
      },
    ),
    SEEDED,
  );
  fc.assert(
    fc.property(around, like(/^Zq[\w-]{41}$/), around, (before, token, after) => {
      expect(scrub(before + token + after)).not.toContain('Zq');
    }),
    SEEDED,
  );
});

test('any text becomes one storable line within its limit, without the secrets that are known', () => {
  const anything = fc.string({
    unit: fc.oneof(fc.string({ unit: 'binary', minLength: 1 }), fc.constantFrom('\0', '\n', '\ud83d')),
  });
  fc.assert(
    fc.property(anything, anything, fc.integer({ min: 1, max: 80 }), (before, after, max) => {
      const line = scrubLine(`${before}open  sesame${after}`, max, ['open  sesame']);
      expect(line.length).toBeLessThanOrEqual(max);
      expect(line).not.toMatch(/[\p{Cc}\p{Cs}]|sesame/u);
    }),
    SEEDED,
  );
});

test('an error is read without the properties in which a driver keeps rows, and with its causes', () => {
  const driver = Object.assign(new Error('refused\n    at 张三 (x)'), {
    code: '23514',
    detail: '李四',
    parameters: ['王五'],
  });
  const { message, stack } = describeError(new TypeError('outer', { cause: driver }), ['at 张三']);
  expect(message).toBe('TypeError: outer ← Error 23514: refused *** (x)');
  expect(stack).toMatch(/^at .*scrub\.test\.ts[^]*caused by\nat /);
  expect(stack).not.toMatch(/张三|李四|王五/);
  expect([describeError('text').message, describeError({ name: 1 }).message]).toEqual([
    'text',
    'An object that is no error was thrown',
  ]);
});

test('a cause is the same across ids, names and builds, and differs by message, file and module', () => {
  const idOf = (message, file, where = 'a') =>
    causeIdOf(where, { message, stack: `at x (http://h/remotes/a/${file})` });
  const first = idOf('No row 019b5a3c-7d2e for “甲”', '1.0.0/List.0a1b.js:1:20');
  expect(idOf('No row 77 for “乙”', '1.1.0/List.ffe9.js?retry=***')).toBe(first);
  const others = [
    idOf('No file 77 for “乙”', '1.0.0/List.0a1b.js:1:20'),
    idOf('No row 77 for “乙”', '1.0.0/Form.0a1b.js:1:20'),
    idOf('No row 77 for “乙”', '1.0.0/List.0a1b.js:1:20', 'b'),
  ];
  expect(new Set([first, ...others]).size).toBe(4);
});
