import { defineOperation } from '@qmc/contract';
import * as z from 'zod/mini';
import { API_PATHS } from './paths';

export const siteSchema = z.object({
  footerTxt: z.string(),
  /** The ICP filing number; empty if none is set. */
  caseNumber: z.string(),
  /** The public-security filing number; empty if none is set. */
  caseNumbers: z.string(),
});

export type Site = z.output<typeof siteSchema>;

export const loadSite = defineOperation({
  method: 'GET',
  path: API_PATHS.site,
  summary: "The footer's text and filing numbers, which the login page shows too",
  access: 'public',
  resource: 'session',
  input: z.object({}),
  output: siteSchema,
});
