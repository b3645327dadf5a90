// The host interface: all that a remote may ask of the shell. The shell provides this module at run time,
// and built remotes keep calling it, so it only ever grows.
import { isErrorBody } from '@qmc/contract';
import type { ErrorBody, InputOf, Operation, OutputOf } from '@qmc/contract';
import { use, useCallback, useEffect, useMemo } from 'react';
import type { Context } from 'react';
import { tagsViewSlice, useConsoleDispatch, useConsoleState } from '../store';
import type { User } from '../store';
import { callArgs, calls } from '../store/calls';
import { FeedbackContext, TabContext } from './provider';
import type { Feedback, TabHandle } from './provider';

export type { Feedback, Question, TabHandle } from './provider';

function useProvided<Value>(context: Context<Value | null>): Value {
  const value = use(context);
  if (!value) throw new Error('The host interface works only inside a screen that the shell has loaded');
  return value;
}

export function useTab(): TabHandle {
  return useProvided(TabContext);
}

export function useFeedback(): Feedback {
  return useProvided(FeedbackContext);
}

export interface Session {
  user: User;
  roles: readonly string[];
  /** Decides only what to show. The server checks every call again. */
  can: (permission: string) => boolean;
}

export function useSession(): Session {
  const { user, roles, permissions } = useConsoleState((state) => state.user);
  if (!user) throw new Error('No user is signed in');
  return useMemo(
    () => ({ user, roles, can: (code) => permissions.includes(code) }),
    [user, roles, permissions],
  );
}

/** While `unsaved`, the tab stays mounted, and closing it or the page asks first. */
export function useUnsavedEdits(unsaved: boolean): void {
  const dispatch = useConsoleDispatch();
  const { path } = useTab();
  useEffect(() => {
    if (!unsaved) return undefined;
    dispatch(tagsViewSlice.actions.editsBegan(path));
    return () => void dispatch(tagsViewSlice.actions.editsEnded(path));
  }, [dispatch, path, unsaved]);
}

export interface Query<Data> {
  /** The latest answer, kept while the answer to a new input is on its way. */
  data: Data | undefined;
  /** Whether `data` answers the current input. */
  current: boolean;
  loading: boolean;
  error: ErrorBody | undefined;
  refetch: () => void;
}

/** Reads through the shared cache, and again after each write to the operation's resource. */
export function useQuery<O extends Operation>(operation: O, input: InputOf<O>): Query<OutputOf<O>> {
  const { data, currentData, isFetching, error, refetch } = calls.useReadQuery(callArgs(operation, input));
  return {
    data: data as OutputOf<O> | undefined,
    current: currentData !== undefined,
    loading: isFetching,
    error: isFetching ? undefined : (error as ErrorBody | undefined),
    refetch: useCallback(() => void refetch(), [refetch]),
  };
}

/**
 * Runs an operation. A failure is shown to the user, unless its code is in `handles`, and rejects with
 * an `ErrorBody`.
 */
export type Caller = <O extends Operation>(
  operation: O,
  input: InputOf<O>,
  options?: { handles?: readonly number[] },
) => Promise<OutputOf<O>>;

export function useCall(): Caller {
  const dispatch = useConsoleDispatch();
  return useCallback<Caller>(
    async (operation, input, options) => {
      const args = { ...callArgs(operation, input), handles: options?.handles };
      const result = await dispatch(calls.endpoints.write.initiate(args, { track: false })).unwrap();
      return result as OutputOf<typeof operation>;
    },
    [dispatch],
  );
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
