import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readListAddress, writeListAddress } from './list-address';
import { listQuerySchema } from './record-schemas';

const type = {
  fields: { name: { type: 'name', sortable: true }, size: { type: 'dictionary' } },
};
const read = (search) => readListAddress(type, search);

test('an untouched list has a bare address', () => {
  expect(writeListAddress(read(''))).toBe('');
});

test('a state survives its address, even with a field named like a parameter', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 });
  const state = fc.record({
    page: fc.nat(5000),
    size: fc.integer({ min: 1, max: 200 }),
    sort: fc.array(fc.record({ field: fc.constant('name'), order: fc.constantFrom('asc', 'desc') }), {
      maxLength: 1,
    }),
    keyword: text,
    columns: fc.shuffledSubarray(['name', 'size']),
    bin: fc.boolean(),
    filters: fc.record(
      {
        size: fc.oneof(text, fc.array(text, { minLength: 2 }), fc.constant({ blank: true })),
        createdAt: fc.constantFrom({ from: '2024-01-01' }, { from: '2024-01-01', to: '2024-02-29' }),
      },
      { requiredKeys: [] },
    ),
  });
  fc.assert(
    fc.property(state, (each) => void expect(read(writeListAddress(each))).toEqual(each)),
    { seed: 3 },
  );
});

test('any address gives a query that the server accepts', () => {
  const value = fc.oneof(
    fc.string({ unit: 'binary', size: 'large' }),
    fc.integer().map(String),
    fc.constantFrom('size.asc', 'size', '2024/1/5'),
  );
  const params = fc.dictionary(
    fc.constantFrom(
      'page',
      'size',
      'sort',
      'keyword',
      'f.size',
      'f.other',
      'blank',
      'f.createdAt',
      'to.createdAt',
      'to.size',
    ),
    value,
  );
  fc.assert(
    fc.property(params, (each) => {
      const { page, size, sort, keyword, filters } = read(`?${new URLSearchParams(each)}`);
      expect(listQuerySchema(type).safeParse({ page, size, sort, keyword, filters }).error).toBeUndefined();
    }),
    { seed: 4 },
  );
});
