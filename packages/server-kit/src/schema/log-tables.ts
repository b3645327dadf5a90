import type { LoginEvent } from '@qmc/contract';
import type { Migration } from '@qmc/database';
import type { CreateTableBuilder, Generated } from 'kysely';
import { key, required } from './column-rules';

/** The name and unit are the account's at the time, so neither a renaming nor a move rewrites the past. */
interface LogColumns {
  id: string;
  at: string;
  accountName: string | null;
  unitId: string | null;
  address: string | null;
  requestId: string | null;
  searchText: Generated<string>;
}

export type LoginOutcome = 'succeeded' | 'failed' | 'ended';
export type ErrorSource = 'request' | 'background' | 'browser';

export interface LogTables {
  loginLog: LogColumns & {
    login: string;
    accountId: string | null;
    event: LoginEvent;
    outcome: LoginOutcome;
    userAgent: string | null;
  };
  auditLog: LogColumns & {
    actorId: string | null;
    actorLogin: string;
    tokenName: string | null;
    action: string;
    resource: string;
    recordId: string | null;
    summary: string;
    /** JSON: `Change[]`. */
    changes: string | null;
    outcome: 'done' | 'refused';
    /** From the arrival of the request to this entry. */
    durationMs: number | null;
  };
  errorLog: LogColumns & {
    /** Equal for errors that have one cause. */
    causeId: string;
    stackId: string;
    source: ErrorSource;
    message: string;
    /** The route, the job or the page. */
    place: string;
    remote: string | null;
    release: string | null;
    login: string;
    accountId: string | null;
    userAgent: string | null;
  };
  /** Each stack once, by its hash, with when it was last seen. One for each occurrence would be most of the database. */
  errorStack: { id: string; at: string; stack: string };
}

export const logs: Migration = {
  name: '003-logs',
  async up({ db: { schema }, sortableText, index }) {
    const logTable = (name: string): CreateTableBuilder<string> =>
      schema
        .createTable(name)
        .addColumn('id', sortableText, key)
        .addColumn('at', sortableText, required)
        .addColumn('searchText', 'text', (column) => column.notNull().defaultTo(''))
        .addColumn('accountName', 'text')
        .addColumn('unitId', 'text')
        .addColumn('address', 'text')
        .addColumn('requestId', 'text');
    // Lists are in the order of time, so each filter's index ends with it. Of two that fit, SQLite takes the
    // later one, so the filters that narrow most come last.
    const indexLog = async (name: string, ...filters: string[]): Promise<void> => {
      // With the text in it, a keyword is looked for without reading the table.
      await index(name, 'at', 'id', 'searchText');
      for (const column of [...filters, 'address', 'requestId']) await index(name, column, 'at');
    };

    await logTable('loginLog')
      .addColumn('login', 'text', required)
      .addColumn('accountId', 'text')
      .addColumn('event', 'text', required)
      .addColumn('outcome', 'text', required)
      .addColumn('userAgent', 'text')
      .execute();
    await indexLog('loginLog', 'outcome', 'event', 'unitId', 'accountId');

    await logTable('auditLog')
      .addColumn('actorId', 'text')
      .addColumn('actorLogin', 'text', required)
      .addColumn('action', 'text', required)
      .addColumn('resource', 'text', required)
      .addColumn('recordId', 'text')
      .addColumn('summary', 'text', required)
      .addColumn('outcome', 'text', required)
      .addColumn('tokenName', 'text')
      .addColumn('durationMs', 'integer')
      .addColumn('changes', 'text')
      .execute();
    await indexLog('auditLog', 'outcome', 'action', 'resource', 'unitId', 'actorId', 'recordId');

    await logTable('errorLog')
      .addColumn('causeId', 'text', required)
      .addColumn('stackId', 'text', required)
      .addColumn('source', 'text', required)
      .addColumn('message', 'text', required)
      .addColumn('place', 'text', required)
      .addColumn('remote', 'text')
      .addColumn('release', 'text')
      .addColumn('login', 'text', required)
      .addColumn('accountId', 'text')
      .addColumn('userAgent', 'text')
      .execute();
    await indexLog('errorLog', 'unitId', 'accountId');
    // Groups by cause without reading the table.
    await index('errorLog', 'causeId', 'at', 'id', 'source');
    await schema
      .createTable('errorStack')
      .addColumn('id', 'text', key)
      .addColumn('at', sortableText, required)
      .addColumn('stack', 'text', required)
      .execute();
  },
};
