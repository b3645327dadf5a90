import pg from 'pg';

const OURS = `pg_class c where c.relnamespace = 'public'::regnamespace`;
const SCHEMA = `select md5(string_agg(concat_ws(' ', relname, relnatts, relchecks, relhastriggers), ',' order by relname)) from ${OURS}`;
// Also those whose rows were all deleted, as their gaps would change the order of later rows.
const USED_TABLES = `select quote_ident(relname) as name from ${OURS} and relkind = 'r' and pg_relation_size(c.oid) > 0`;

/** The rows of a PostgreSQL database. Putting them back is far quicker than making a database. */
export async function snapshotPostgres(url) {
  const client = new pg.Client(url);
  await client.connect();
  const rowsOf = async (statement) => (await client.query(statement)).rows;
  const usedTables = async () => (await rowsOf(USED_TABLES)).map(({ name }) => name);
  const schemaNow = async () => (await rowsOf(SCHEMA))[0].md5;

  const schema = await schemaNow();
  const inserts = [];
  for (const table of await usedTables()) {
    const [{ json }] = await rowsOf(`select coalesce(json_agg(t), '[]')::text as json from ${table} t`);
    // The running server may enter itself again between the deletes and these inserts.
    const ifEntered = table === 'server_instance' ? ' on conflict do nothing' : '';
    inserts.push(
      `insert into ${table} select * from json_populate_recordset(null::${table}, ${client.escapeLiteral(json)})${ifEntered}`,
    );
  }
  // Foreign keys are then not checked, so the tables may come in any order.
  await client.query('set session_replication_role = replica');
  return {
    hasSameSchema: async () => (await schemaNow()) === schema,
    async restore() {
      const tables = await usedTables();
      await client.query(tables.map((table) => `delete from ${table}`).join(';'));
      await client.query(`vacuum ${tables.join()}`);
      await client.query(inserts.join(';'));
    },
    close: () => client.end(),
  };
}
