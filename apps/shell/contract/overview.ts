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
  summary: '首页的各个卡片，来自调用者有权限的所有业务',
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
  summary: '各业务里等调用者办理的记录，等得最久的在前',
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
  summary: '永久关闭所有管理员首页上的使用向导；仅限管理员',
  access: 'signed-in',
  resource: 'dashboard',
});

export const searchConsole = defineOperation({
  path: API_PATHS.search,
  summary: '按汉字、拼音或首字母搜索调用者能看到的页面和记录',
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
