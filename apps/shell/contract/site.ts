import { defineOperation } from '@qmc/contract';
import * as z from 'zod/mini';
import { API_PATHS } from './paths';

export const siteSchema = z.object({
  title: z.string(),
  /** The address of the uploaded logo; empty for the built-in one. */
  logo: z.string(),
  footerTxt: z.string(),
  /** The ICP filing number; empty if none is set. */
  caseNumber: z.string(),
  /** The public-security filing number; empty if none is set. */
  caseNumbers: z.string(),
  allowRemember: z.boolean(),
  passwordLength: z.int(),
  passwordKinds: z.int(),
  /** The ways in beside the password. */
  providers: z.array(z.object({ label: z.string(), path: z.string() })),
});

export type Site = z.output<typeof siteSchema>;

export const loadSite = defineOperation({
  method: 'GET',
  path: API_PATHS.site,
  summary: '登录页显示的名称、标志、页脚和密码规则',
  access: 'public',
  resource: 'session',
  output: siteSchema,
});

export const getLogo = defineOperation({
  method: 'GET',
  path: `${API_PATHS.logo}/{name}`,
  summary: '上传的标志',
  access: 'public',
  resource: 'session',
  input: z.object({ name: z.string() }),
  output: z.unknown(),
});
