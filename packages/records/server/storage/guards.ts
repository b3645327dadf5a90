import { registered } from '@qmc/server-kit';
import type { Context, Refusal, WriteContext } from '@qmc/server-kit';
import type { RecordType } from '../../contract';
import type { Row } from './columns';
import { lockAmongRecords } from './locks';

/** A record as it is, and as a write would leave it. `deletedAt` shows a move into or out of the bin. */
export interface Attempt {
  /** Undefined for a new record. */
  before: Row | undefined;
  after: Row;
  /** The write's name in the history: one of the engine's own, or an action's verb. */
  action?: string;
}

export type Veto = (attempt: Attempt) => Refusal | undefined;

/**
 * A rule that a record's description cannot state. The engine asks it before every write, whether by form, batch,
 * action, import or undo, so no route can forget it. It can only refuse.
 */
export interface RecordGuard {
  type: RecordType;
  /** Writes whose guards name the same lock take turns, so what `load` has read stays true. */
  lock: string;
  /**
   * Reads what the rule needs, once for a batch of attempts. With `offering`, they only decide which buttons a row
   * gets, so a rule about new values need read nothing.
   */
  load(context: Context, offering?: boolean): Promise<Veto>;
}

function guardsOf({ catalog }: Context, type: RecordType): RecordGuard[] {
  return registered(catalog, 'guards').filter((guard) => guard.type.name === type.name);
}

/** Before any record's own lock, and in one order, so that two batches cannot wait for each other. */
export async function lockGuard(context: WriteContext, type: RecordType): Promise<void> {
  const locks = new Set(guardsOf(context, type).map(({ lock }) => lock));
  for (const lock of [...locks].sort()) await lockAmongRecords(context, `guard:${lock}`);
}

/** Gives the refusal of the first of a type's guards that has one. Undefined for a type without any. */
export async function loadVeto(
  context: Context,
  type: RecordType,
  offering = false,
): Promise<Veto | undefined> {
  const vetoes: Veto[] = [];
  for (const guard of guardsOf(context, type)) vetoes.push(await guard.load(context, offering));
  if (vetoes.length === 0) return undefined;
  return (attempt) => vetoes.reduce<Refusal | undefined>((found, veto) => found ?? veto(attempt), undefined);
}

export async function passGuard(context: WriteContext, type: RecordType, attempt: Attempt): Promise<void> {
  const refusal = (await loadVeto(context, type))?.(attempt);
  if (refusal) throw refusal;
}

declare module '@qmc/server-kit' {
  interface Feature {
    guards?: readonly RecordGuard[];
  }
}
