import { inputPlace } from '@qmc/contract';
import type { ErrorBody, Operation } from '@qmc/contract';
import { createApi } from '@reduxjs/toolkit/query/react';
import type { BaseQueryFn } from '@reduxjs/toolkit/query/react';
import type { UnknownAction } from 'redux';
import type { HttpClient, HttpRequest } from '../http/client';

/** An operation with its input, as plain data, so that it can key the cache. */
export interface CallArgs extends HttpRequest {
  resource: string;
  bare: boolean;
}

export function callArgs({ method, path, resource, bare = false }: Operation, input: unknown): CallArgs {
  if (inputPlace({ method, path }) !== 'path') return { method, path, resource, bare, data: input };
  const parts = input as Record<string, string>;
  const filled = path.replace(/\{(\w+)\}/g, (_whole, name: string) => encodeURIComponent(parts[name] ?? ''));
  return { method, path: filled, resource, bare };
}

const overHttp: BaseQueryFn<CallArgs, unknown, ErrorBody> = async (args, { extra, type }) => {
  try {
    const body = await (extra as HttpClient)({ ...args, reads: type === 'query' });
    return { data: args.bare ? body : (body as { data: unknown }).data };
  } catch (error) {
    return { error: error as ErrorBody };
  }
};

const reading = {
  query: (args: CallArgs): CallArgs => args,
  providesTags: (
    _data: unknown,
    _error: unknown,
    { resource }: CallArgs,
  ): { type: 'resource'; id: string }[] => [{ type: 'resource', id: resource }],
};

// A tab in the background is unmounted, and should still come back with its rows. Other answers, which may
// fill a form, last the usual minute.
const PAGE_KEPT_SECONDS = 3600;

/** One cache for every remote, so a write in one refreshes the lists and choices of the others. */
export const calls = createApi({
  reducerPath: 'calls',
  baseQuery: overHttp,
  tagTypes: ['resource'],
  // Cached rows show at once and are then checked, since a colleague may have changed them.
  refetchOnMountOrArgChange: true,
  endpoints: (build) => ({
    read: build.query<unknown, CallArgs>(reading),
    readPage: build.query<unknown, CallArgs>({ ...reading, keepUnusedDataFor: PAGE_KEPT_SECONDS }),
    write: build.mutation<unknown, CallArgs>({
      query: (args) => args,
      // A conflict or a missing record also means that the screen is out of date.
      invalidatesTags: (_data, error, { resource }) =>
        !error || [404, 409].includes(error.code) ? [{ type: 'resource', id: resource }] : [],
    }),
  }),
});

export function refetchAll(): UnknownAction {
  return calls.util.invalidateTags(['resource']);
}

/** The action that makes open queries of these resources ask again. */
export function refetchResources(resources: readonly string[]): UnknownAction {
  return calls.util.invalidateTags(resources.map((id) => ({ type: 'resource', id })));
}
