import limitTo from 'p-limit';
import type { Limit } from 'p-limit';
import type { Context } from './context';

export type InTurn = <Result>(
  context: Pick<Context, 'actor'>,
  work: () => Promise<Result>,
) => Promise<Result>;

/** Lets each user have so much work under way in this process. The rest of theirs waits, and nobody else's. */
export function turnsOfEachUser(atOnce: number): InTurn {
  const limits = new Map<string | null, Limit>();
  return ({ actor }, work) => {
    const limit = limits.get(actor.id) ?? limitTo(atOnce);
    limits.set(actor.id, limit);
    return limit(work);
  };
}
