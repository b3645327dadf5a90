import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DummyDriver, Kysely, PostgresAdapter, PostgresQueryCompiler, sql } from 'kysely';
import { shapeOf } from './query-watch';

const db = new Kysely({
  dialect: {
    createAdapter: () => new PostgresAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: () => undefined,
    createQueryCompiler: () => new PostgresQueryCompiler(),
  },
});

test('no value shows in a statement, whether it is bound or written in', () => {
  const text = fc.string({ unit: fc.constantFrom(...'\'"\\$1?(), \n张a') });
  const number = fc.double({ min: 0, noNaN: true, noDefaultInfinity: true });
  fc.assert(
    fc.property(text, number, fc.array(fc.oneof(text, number), { minLength: 1 }), (name, size, list) => {
      const query = db
        .selectFrom('t1')
        .select("it's 2")
        .where('name', '=', sql.lit(name))
        .where('size', '>', sql.lit(size))
        .where('id', 'in', list);
      expect(shapeOf(query.compile().sql)).toBe(
        `select "it's 2" from "t1" where "name" = ? and "size" > ? and "id" in (…)`,
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('inserts of any number of rows are one statement', () => {
  expect(shapeOf('insert into "t" ("a", "b") values (?, ?), (?, null), ($5, default)')).toBe(
    'insert into "t" ("a", "b") values (…)',
  );
});
