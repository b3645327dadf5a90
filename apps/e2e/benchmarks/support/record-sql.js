// Loaded into a server, it prints the queries that ran during each request.
import { subscribe } from 'node:diagnostics_channel';
import Sqlite from 'better-sqlite3';

const statement = Object.getPrototypeOf(new Sqlite(':memory:').prepare('select 1'));
const { all } = statement;
let queries = [];
statement.all = function (...values) {
  queries.push({ sql: this.source, values });
  return all.apply(this, values);
};
subscribe('http.server.request.start', () => (queries = []));
subscribe('http.server.response.finish', () => console.log(`queries ${JSON.stringify(queries)}`));
