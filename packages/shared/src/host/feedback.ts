import { isErrorBody } from '@qmc/contract';
import { FeedbackContext, useProvided } from './provider';
import type { Feedback } from './provider';

export function useFeedback(): Feedback {
  return useProvided(FeedbackContext);
}

/** Turns asynchronous work into an event handler. A failure that no call has reported is shown to the user. */
export function useAction<Args extends unknown[]>(
  work: (...args: Args) => Promise<unknown>,
): (...args: Args) => void {
  const { failure } = useFeedback();
  return (...args) => {
    work(...args).catch((error: unknown) => {
      if (isErrorBody(error)) return;
      console.error(error);
      failure(error instanceof Error ? error.message : String(error));
    });
  };
}
