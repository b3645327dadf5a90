import type { CompiledQuery } from 'kysely';

const QUICK_MS = 1;
/** More than a pause of the machine makes of a quick read. */
const SLOW_MS = 10;
const QUICK_RUNS_WANTED = 5;
const QUICK_RUNS_AFTER_A_SLOW_ONE = 1000;
const MAX_STATEMENTS = 2000;
// Their cost depends on the words, or on the length of a list, a page or an offset.
const SEARCHES = /\b(like|match|term|json_each)\b/;
const MANY = 200;

/**
 * Learns which statements are over sooner than a thread could take them on, such as the look-up of a session.
 * Any other, and any that is new, is presumed slow.
 */
export class QuickReads {
  /** By statement: how many quick runs it has yet to show. */
  private readonly wanted = new Map<string, number>();

  has({ sql, parameters }: CompiledQuery): boolean {
    const isLarge =
      parameters.length > MANY || parameters.some((each) => typeof each === 'number' && each > MANY);
    return !isLarge && this.wanted.get(sql) === 0;
  }

  note({ sql }: CompiledQuery, ms: number): void {
    if (this.wanted.size >= MAX_STATEMENTS) this.wanted.clear();
    const wanted = this.wanted.get(sql) ?? (SEARCHES.test(sql) ? Infinity : QUICK_RUNS_WANTED);
    if (ms < QUICK_MS) this.wanted.set(sql, Math.max(0, wanted - 1));
    else if (ms > SLOW_MS) this.wanted.set(sql, Math.max(wanted, QUICK_RUNS_AFTER_A_SLOW_ONE));
  }
}
