import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readEmails } from './read-emails';
import { readMobiles } from './read-mobiles';

const brief = (found) =>
  found.map(({ address, valid, name }) =>
    valid ? [address, name].filter(Boolean).join(' ') : `✗ ${address}`,
  );

const [A, B] = ['19900000001', '19900000002'];

test.each([
  ['+86 199-0000-0001', [A]],
  ['008619900000001', [A]],
  ['(+86)19900000001', [A]],
  ['（86）199 0000 0001', [A]],
  ['１９９００００\u200b０００１', [A]],
  ['019900000001', [A]],
  ['19900000001.0', [A]],
  ["'19900000001", [A]],
  ['\u202d199 0000 0001\u202c', [A]],
  ['199.0000.0001，199—0000—0002', [A, B]],
  ['199 0000 0001 199 0000 0002', [A, B]],
  ['19900000001/19900000002', [A, B]],
  ['1. 张三 19900000001', [`${A} 张三`]],
  ['3\t360示例公司\t19900000001\t备注', [`${A} 360示例公司`]],
  ['姓名：张三，手机：19900000001', [`${A} 张三`]],
  ['张三（19900000001）', [`${A} 张三`]],
  ['示例（北京）公司 19900000001', [`${A} 示例（北京）公司`]],
  ['张三19900000001、李四19900000002', [`${A} 张三`, `${B} 李四`]],
  ['张三 19900000001 李四 19900000002', [A, B]],
  ['1990000000 19900000002', [B, '✗ 1990000000']],
  ['1990000000 1', ['✗ 1990000000 1']],
  ['199000000011', ['✗ 199000000011']],
  ['1990000000119900000002', ['✗ 1990000000119900000002']],
  ['010-55550100;19900000001', ['✗ 010-55550100', A]],
  ['+49 199 0000 0001', ['✗ +49 199 0000 0001']],
  ['001 199 0000 0001', ['✗ 001 199 0000 0001']],
  ['1.99E+10', ['✗ 1.99E+10']],
  ['199****0001,19900000002', ['✗ 199****0001', B]],
  ['19900000001@example.com', ['✗ 19900000001@example.com']],
  ['张三', ['✗ 张三']],
  [' ，—— ', []],
])('the mobile numbers in %j', (line, expected) => {
  expect(brief(readMobiles(line))).toEqual(expected);
});

const mobile = fc.stringMatching(/^1[3-9]\d{9}$/);
const wide = (text) => text.replace(/[!-~]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0));

test('numbers are read back however they are spelled and separated', () => {
  const spelled = fc
    .tuple(
      mobile,
      fc.constantFrom('', '+86', '+86 ', '86-', '0086 '),
      fc.constantFrom('', ' ', '-'),
      fc.boolean(),
    )
    .map(([number, prefix, gap, isWide]) => {
      const text = prefix + number.replace(/(...)(....)(....)/, `$1${gap}$2${gap}$3`);
      return { number, text: isWide ? wide(text) : text };
    });
  fc.assert(
    fc.property(
      fc.array(spelled, { minLength: 1 }),
      fc.constantFrom(' ', ',', '，', '；', '、', '\t', '　'),
      (all, between) => {
        expect(brief(readMobiles(all.map(({ text }) => text).join(between)))).toEqual(
          all.map(({ number }) => number),
        );
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('a number with a digit too few or too many is never taken for another', () => {
  fc.assert(
    fc.property(
      mobile,
      fc.nat(10),
      fc.constantFrom('', '77'),
      fc.constantFrom('', ' 1', '\t2'),
      (number, at, put, tail) => {
        const found = readMobiles(number.slice(0, at) + put + number.slice(at + 1) + tail);
        expect(found.map(({ valid }) => valid)).toEqual([false]);
      },
    ),
    { seed: 1 },
  );
});

test.each([
  ['Zhang@Example.com', ['zhang@example.com']],
  ['ｚｈａｎｇ＠ｅｘａｍｐｌｅ。ｃｏｍ。', ['zhang@example.com']],
  ['a@example.com；b@example.com c@example.com,', ['a@example.com', 'b@example.com', 'c@example.com']],
  ['"Zhang, San" <a@example.com>; 李四<b@example.com>', ['a@example.com Zhang, San', 'b@example.com 李四']],
  ['"old@example.com" <a@example.com>', ['a@example.com']],
  ['张三\ta@example.com', ['a@example.com 张三']],
  ['张三（a@example.com）', ['a@example.com 张三']],
  ['邮箱：mailto:a@example.com', ['a@example.com']],
  ["'o'neil@example.com'", ["o'neil@example.com"]],
  ['张三a@example.com', ['✗ 张三a@example.com']],
  ['a@example, b#example.com, c@example.com', ['✗ a@example', '✗ b#example.com', 'c@example.com']],
  ['a..b@example.com a@@example.com', ['✗ a..b@example.com', '✗ a@@example.com']],
  ['张三', ['✗ 张三']],
  ['', []],
])('the mailboxes in %j', (line, expected) => {
  expect(brief(readEmails(line))).toEqual(expected);
});

test('whatever is typed, a valid mailbox holds nothing that means something in a header', () => {
  const unit = fc.constantFrom(
    'a',
    'b@example.com',
    '@',
    '.',
    ',',
    '<',
    '>',
    '"',
    '\r',
    '\n',
    ' ',
    ':',
    '\\',
    '(',
    '张',
  );
  fc.assert(
    fc.property(fc.string({ unit }), (line) => {
      for (const { address } of readEmails(line).filter(({ valid }) => valid))
        expect(address).toMatch(/^[a-z.]+@[a-z.]+$/);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
