import { reportFailure } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';

/** Asks each source that the caller has the permission for. One that fails does not take the others with it. */
export async function askDomains<Source extends { permission: string }, Answer>(
  call: Call,
  sources: readonly Source[],
  ask: (source: Source) => Promise<Answer>,
): Promise<{ answers: Answer[]; complete: boolean }> {
  const outcomes = await Promise.allSettled(
    sources.filter(({ permission }) => call.actor.grants.has(permission)).map(async (source) => ask(source)),
  );
  const answers: Answer[] = [];
  for (const outcome of outcomes) {
    if (outcome.status === 'fulfilled') answers.push(outcome.value);
    else await reportFailure(call, call.request, outcome.reason);
  }
  return { answers, complete: answers.length === outcomes.length };
}
