import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { guessableBecause } from './common-passwords';

const judge = (password) => guessableBecause(password, ['wangfang', '示例质量协会']);

test.each([
  ...[
    'password',
    'PASSWORD',
    'ｐａｓｓｗｏｒｄ',
    'P@ssw0rd',
    'P@ssw0rd123!',
    'Password2026!',
    '2026dragon',
    '#Monkey#77',
  ],
  ...[
    'woaini1314',
    'Woaini520!',
    'a123456789',
    'Aa123456',
    'Abc@123456',
    'qq5201314',
    '123456789a',
    '我爱你5201314',
  ],
  ...[
    '1qaz2wsx',
    '1qaz@WSX',
    '!QAZ2wsx',
    'Qwer1234',
    'qwe123!@#',
    '1q2w3e4r5t',
    'abcdefghijkl',
    'asdfghjkl;',
  ],
  ...[
    'Admin@123',
    'passwordpassword',
    'abcdabcdabcd',
    'zs19900101',
    'w13800138000',
    'Summer2026',
    '123456789!',
  ],
])('%s is refused as common', async (password) => {
  expect(await judge(password)).toContain('太常见');
});

test.each([
  'wangfang',
  'WangFang@2026',
  'wangfangpassword',
  'W@ngf@ng88',
  'Qmc@2026!',
  'qmcadmin1',
  '示例质量协会2026',
  '统一信息发布平台',
])('%s is refused as a name of the account or the product', async (password) => {
  expect(await judge(password)).toContain('用户名或系统名称');
});

test.each([
  'correct horse',
  'battery staple',
  'Str0ng-Passw0rd!2026',
  'wangfang rides a tandem',
  '青山 tulip 台灯 47',
  'k9#Tq2!vX',
  'Tr4in-Lamp-Otter',
])('%s passes', async (password) => {
  expect(await judge(password)).toBeUndefined();
});

test("a password manager's choice passes, and a common word with any digits and symbol added does not", async () => {
  await fc.assert(
    fc.asyncProperty(fc.uint8Array({ minLength: 15, maxLength: 15 }), async (bytes) => {
      expect(await judge(Buffer.from(bytes).toString('base64'))).toBeUndefined();
    }),
    { seed: 5, numRuns: 300, unbiased: true },
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('Dragon', 'woaini', 'sunshine'),
      fc.stringMatching(/^[\d!@#._]{1,12}$/),
      async (word, added) => {
        for (const password of [word + added, added + word]) expect(await judge(password)).toBeDefined();
      },
    ),
    { seed: 5, numRuns: 300 },
  );
});
