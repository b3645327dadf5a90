import * as z from 'zod/mini';
import { defineOperation } from './operation';
import { OPENAPI_PATH } from './wire';

/** Served by the kit itself, and so in no domain's list of routes. */
export const apiDocument = defineOperation({
  method: 'GET',
  path: OPENAPI_PATH,
  summary: '本接口文档',
  access: 'signed-in',
  resource: 'server',
  bare: true,
  output: z.unknown(),
});
