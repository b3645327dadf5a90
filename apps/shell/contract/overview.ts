import {
  countSchema,
  defineOperation,
  MAX_KEYWORD_LENGTH,
  searchGroupSchema,
  tileSchema,
  waitingSchema,
} from '@qmc/contract';
import * as z from 'zod/mini';
import { API_PATHS } from './paths';

const firstStepSchema = z.object({
  title: z.string(),
  hint: z.string(),
  address: z.string(),
  done: z.boolean(),
});

export type FirstStepState = z.output<typeof firstStepSchema>;

export const loadDashboard = defineOperation({
  method: 'GET',
  path: '/api/user/dashboard',
  summary: "The home page's tiles, from every domain in which the caller has rights",
  access: 'signed-in',
  resource: 'dashboard',
  output: z.object({
    tiles: z.array(tileSchema),
    firstSteps: z.array(firstStepSchema),
    /** False if a domain failed to answer. */
    complete: z.boolean(),
  }),
});

export const loadTodos = defineOperation({
  method: 'GET',
  path: '/api/user/todos',
  summary: "The records of every domain that wait for one of the caller's actions, the longest waiting first",
  access: 'signed-in',
  // New work rings the bell, so an open page follows.
  resource: 'notification',
  output: z.object({
    records: z.array(waitingSchema),
    /** Work that is only counted. */
    rest: z.array(countSchema),
    /** False if a domain failed to answer. */
    complete: z.boolean(),
  }),
});

export const hideFirstSteps = defineOperation({
  path: '/api/user/dashboard/hideFirstSteps',
  summary: "Take the first steps off every administrator's home page, for good; only for administrators",
  access: 'signed-in',
  resource: 'dashboard',
});

export const searchConsole = defineOperation({
  path: API_PATHS.search,
  summary: 'Pages and records that the caller may see, by Chinese, pinyin or initials',
  access: 'signed-in',
  resource: 'search',
  input: z.strictObject({
    keyword: z.string().check(z.trim(), z.minLength(1), z.maxLength(MAX_KEYWORD_LENGTH)),
  }),
  output: z.object({
    pages: z.array(z.object({ title: z.string(), trail: z.array(z.string()), path: z.string() })),
    groups: z.array(searchGroupSchema),
    /** False if a domain failed to answer. */
    complete: z.boolean(),
  }),
});

export type SearchResult = z.output<typeof searchConsole.output>;
