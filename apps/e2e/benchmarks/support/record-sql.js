// Loaded into a server, it prints the queries that ran during each request.
import { subscribe } from 'node:diagnostics_channel';
import { Worker } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';

const statement = Object.getPrototypeOf(new Sqlite(':memory:').prepare('select 1'));
const { all } = statement;
let queries = [];
statement.all = function (...values) {
  queries.push({ sql: this.source, values });
  return all.apply(this, values);
};
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (read) {
  if (read) queries.push({ sql: read[0], values: [read[1]] });
  postMessage.call(this, read);
};
subscribe('http.server.request.start', () => (queries = []));
subscribe('http.server.response.finish', () => console.log(`queries ${JSON.stringify(queries)}`));
