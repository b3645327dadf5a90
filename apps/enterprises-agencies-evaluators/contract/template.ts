import { defineOperation } from '@qmc/contract';
import * as z from 'zod/mini';

/** The customer's one call for every template. Each record type also has its own `template`. */
export const downTemplate = defineOperation({
  path: '/api/qualityManage/template/downTemplate',
  summary: '下载导入模板，默认是企业的；需要该列表的导入权限',
  access: 'signed-in',
  resource: 'import',
  input: z.strictObject({
    resource: z.optional(
      z.enum(['enterprise', 'agency', 'evaluator', 'expert', 'branch', 'member', 'dues', 'quality']),
    ),
  }),
  output: z.unknown(),
});
