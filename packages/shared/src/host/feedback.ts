import { isErrorBody } from '@qmc/contract';
import { FAULT_EVENT, FeedbackContext, useProvided } from './provider';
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
      // One in Chinese was worded for the user, and is no fault of the program.
      if (!/\p{sc=Han}/u.test(String(error))) dispatchEvent(new CustomEvent(FAULT_EVENT, { detail: error }));
      failure(error instanceof Error ? error.message : String(error));
    });
  };
}
