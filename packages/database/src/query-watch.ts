import type { LogEvent } from 'kysely';

export const SLOW_QUERY_MS = 200;
const MAX_STATEMENT_LENGTH = 2000;
// A command has no monitor that would take them away.
const MAX_WAITING = 100;

export interface SlowStatement {
  statement: string;
  runs: number;
  totalMs: number;
  maxMs: number;
}

export interface QueryWatch {
  /** For Kysely's `log` option. */
  log: (event: LogEvent) => void;
  /** Since the database was opened. */
  totals: { queries: number; slow: number; ms: number };
  /** The slow ones since the last call. */
  takeSlow(): SlowStatement[];
}

/** A statement without its values, even those written into it. Lists of any length read alike. */
export function shapeOf(statement: string): string {
  return statement
    .replace(/"(?:[^"]|"")*"|'(?:[^']|'')*'|\$\d+|\b\d+(?:\.\d+)?(?:e[+-]?\d+)?\b/g, (token) =>
      token.startsWith('"') ? token : '?',
    )
    .replace(/\s+/g, ' ')
    .replace(/\((?:\?|null|default)(?:, (?:\?|null|default))*\)/g, '(…)')
    .replace(/\(…\)(?:, \(…\))+/g, '(…)')
    .trim()
    .slice(0, MAX_STATEMENT_LENGTH);
}

/** Times every query. It never looks at the parameters. */
export function watchQueries(): QueryWatch {
  const totals = { queries: 0, slow: 0, ms: 0 };
  const waiting = new Map<string, SlowStatement>();
  return {
    totals,
    log({ query, queryDurationMillis }) {
      totals.queries += 1;
      totals.ms += queryDurationMillis;
      if (queryDurationMillis < SLOW_QUERY_MS) return;
      totals.slow += 1;
      const statement = shapeOf(query.sql);
      const ms = Math.round(queryDurationMillis);
      const { runs = 0, totalMs = 0, maxMs = 0 } = waiting.get(statement) ?? {};
      if (runs > 0 || waiting.size < MAX_WAITING)
        waiting.set(statement, {
          statement,
          runs: runs + 1,
          totalMs: totalMs + ms,
          maxMs: Math.max(maxMs, ms),
        });
    },
    takeSlow() {
      const slow = [...waiting.values()];
      waiting.clear();
      return slow;
    },
  };
}
