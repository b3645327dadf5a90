import { expect, test } from '@jest/globals';
import { addDays, today } from '@qmc/contract';
import { useServer } from '@qmc/testing';
import { sql } from 'kysely';
import { statusFieldOf } from '../../contract';
import { asOfToday, hasStatusToday } from './lapse';
import { recordTypes } from './record-types';

const server = useServer();

test('a filter by status finds the rows that show it today, for each stored status and end', async () => {
  const lapsing = recordTypes(server.store.catalog).filter((type) => statusFieldOf(type)?.[1].lapses);
  expect(lapsing).not.toEqual([]);
  for (const type of lapsing) {
    const [name, { options, lapses }] = statusFieldOf(type);
    const rows = Object.keys(options).flatMap((status) =>
      [null, addDays(today(), -1), today()].map((end) => ({ [name]: status, [lapses.after]: end })),
    );
    const selects = rows.map(
      (row, at) => sql`select ${sql.lit(at)} as place,
      cast(${row[name]} as text) as ${sql.ref(name)}, cast(${row[lapses.after]} as text) as ${sql.ref(lapses.after)}`,
    );
    for (const wanted of Object.keys(options)) {
      const found =
        await sql`select place from (${sql.join(selects, sql` union all `)}) as ${sql.table(type.name)}
        where ${hasStatusToday(type, [wanted])} order by place`.execute(server.db);
      expect([type.name, wanted, found.rows.map(({ place }) => rows[place])]).toEqual([
        type.name,
        wanted,
        rows.filter((row) => asOfToday(type, row)[name] === wanted),
      ]);
    }
  }
});
