import { defineOperation } from '@qmc/contract';
import * as z from 'zod/mini';

/** The customer's one call for every template. Each record type also has its own `template`. */
export const downTemplate = defineOperation({
  path: '/api/qualityManage/template/downTemplate',
  summary: "Download an import template, the enterprises' unless named; needs the right to import that list",
  access: 'signed-in',
  resource: 'import',
  input: z.strictObject({
    resource: z.optional(
      z.enum(['enterprise', 'agency', 'evaluator', 'expert', 'branch', 'member', 'dues', 'quality']),
    ),
  }),
  output: z.unknown(),
});
