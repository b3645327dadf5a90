import { DummyDriver } from 'kysely';
import type { CompiledQuery, DatabaseConnection, QueryResult, SqliteDatabase } from 'kysely';
import type { QueryWatch } from './query-watch';
import { QuickReads } from './quick-reads';
import type { ReadingThreads } from './reading-threads';

/** For queries outside a transaction. With `threads`, only those known to be quick run on the caller's own. */
export class ReadingDriver extends DummyDriver implements DatabaseConnection {
  private readonly quick = new QuickReads();

  constructor(
    private readonly sqlite: SqliteDatabase,
    private readonly watch: QueryWatch,
    private readonly threads?: ReadingThreads,
  ) {
    super();
  }

  override acquireConnection(): Promise<DatabaseConnection> {
    return Promise.resolve(this);
  }

  private readHere({ sql, parameters }: CompiledQuery): { rows: unknown[]; ms: number } {
    const started = performance.now();
    return { rows: this.sqlite.prepare(sql).all(parameters), ms: performance.now() - started };
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const { threads, quick } = this;
    threads?.collect();
    const { rows, ms } = threads && !quick.has(query) ? await threads.read(query) : this.readHere(query);
    quick.note(query, ms);
    this.watch.log({ level: 'query', query, queryDurationMillis: ms });
    return { rows: rows as Row[] };
  }

  streamQuery(): never {
    throw new Error('A read does not stream');
  }
}
