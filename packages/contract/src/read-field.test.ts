import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readField } from './read-field';

const FIELDS = {
  text: { type: 'text', max: 5 },
  serial: { type: 'text', max: 20, serial: true },
  lines: { type: 'text', max: 50, multiline: true },
  name: { type: 'name', max: 50, required: true },
  key: { type: 'key' },
  creditCode: { type: 'creditCode' },
  registrationNumber: { type: 'registrationNumber' },
  landline: { type: 'landline' },
  email: { type: 'email' },
  date: { type: 'date', notFuture: true },
  integer: { type: 'integer', min: 0, max: 99 },
};
const read = (kind, raw) => readField({ label: '某项', ...FIELDS[kind] }, raw);

test.each([
  ['text', '  ', null],
  ['text', '𠮷𠮷𠮷𠮷𠮷', '𠮷𠮷𠮷𠮷𠮷'],
  ['name', '\ufeff示例\u200b（北京）\u3000 公司\n', '示例（北京） 公司'],
  ['lines', '一\r\n二', '一\n二'],
  ['creditCode', '９１３５ 0100-m000100y43', '91350100M000100Y43'],
  ['registrationNumber', '110 108 000000016', '110108000000016'],
  ['landline', '（010）12345678', '010-12345678'],
  ['landline', '010-12345678转801', '010-12345678转801'],
  ['landline', '400-123-4567', '400-123-4567'],
  ['landline', '0571 8888 8888', '0571-8888-8888'],
  ['landline', '+86 10 12345678', '010-12345678'],
  ['date', '2001/2/3 0:00:00', '2001-02-03'],
  ['email', 'a＠example。com', 'a@example.com'],
  ['date', '2001年2月3日', '2001-02-03'],
  ['integer', '０', 0],
  ['integer', 42, 42],
])('a %s typed as %j is stored as %j', (kind, raw, value) => {
  expect(read(kind, raw)).toEqual({ value });
});

test.each([
  ['text', '一二三四五六', '最多 5 个字，现在是 6 个'],
  ['text', 'a\0b', '控制字符'],
  ['text', '\ud800', '控制字符'],
  ['name', '\u200b ', '请填写某项'],
  ['key', '中文', '只能用字母'],
  ['registrationNumber', 110108000000016, '应为文本'],
  ['landline', '13800000000', '座机'],
  ['landline', '+86 138 0000 0000', '座机'],
  ['email', 'a@b', '格式不对'],
  ['date', '2999-01-01', '不能晚于今天'],
  ['integer', '1.5', '0 到 99'],
  ['integer', 100, '0 到 99'],
])('a %s typed as %j is refused', (kind, raw, cause) => {
  expect(read(kind, raw).problem).toContain(cause);
});

test('any input gives a value or a problem, and a stored value reads back unchanged', () => {
  const typedByPeople = fc.string({
    unit: fc.constantFrom(...'0123456789 -()（）.@a转１\u200b\n'),
    maxLength: 16,
  });
  const anything = fc.oneof(fc.string({ unit: 'binary' }), typedByPeople, fc.jsonValue());
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(FIELDS)), anything, (kind, raw) => {
      const { value, problem } = read(kind, raw);
      expect(value === undefined).toBe(problem !== undefined);
      if (!problem) expect(read(kind, value)).toEqual({ value });
    }),
    { seed: 7, numRuns: 3000 },
  );
});

test('several references are one value, in whatever order and however often they were given', () => {
  const field = { type: 'reference', to: 'role', many: true, label: '角色' };
  fc.assert(
    fc.property(fc.array(fc.uuid(), { minLength: 1, maxLength: 20 }), (ids) => {
      const { value } = readField(field, ids.join());
      expect(readField(field, `${[...ids, ids[0]].reverse().join(' , ')},`).value).toBe(value);
      expect(new Set(value.split(','))).toEqual(new Set(ids));
    }),
    { seed: 5 },
  );
  expect(readField({ ...field, required: true }, ' , ').problem).toBe('请选择角色');
});
