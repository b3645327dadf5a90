// A Fastify route that runs given queries, prepared once, and answers with the page of enterprises among them.
import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import fastify from 'fastify';

const [database, file] = process.argv.slice(2);
const db = new Sqlite(database, { readonly: true });
const app = fastify();
for (const [name, queries] of Object.entries(JSON.parse(readFileSync(file, 'utf8')))) {
  const prepared = queries.map(({ sql, values }) => [db.prepare(sql), values]);
  app.post(`/api/qualityManage/enterprise/${name}`, () => {
    const results = prepared.map(([statement, values]) => statement.all(...values));
    return { code: 0, data: { content: results.find(([row]) => row && 'credit_code' in row) } };
  });
}
console.log(await app.listen({ host: '127.0.0.1', port: 0 }));
