import { defineOperation, fieldSchema } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { platform } from './platform';

export const MANAGE_OUTLET = 'outlet:manage';

export const OUTLET_FIELDS = {
  address: { type: 'link', label: '对外地址', hint: 'https://info.example.com' },
  callsPerMinute: {
    type: 'integer',
    label: '每个访客每分钟的请求上限',
    min: 10,
    max: 100_000,
    required: true,
  },
} as const;

const output = z.object({
  enabled: z.boolean(),
  address: z.nullable(z.string()),
  callsPerMinute: z.int(),
  /** Those that are switched on. */
  directories: z.array(z.string()),
  allDirectories: z.array(z.object({ name: z.string(), label: z.string(), hint: z.string() })),
});

export const outletApi = {
  read: defineOperation({
    path: '/api/publishManage/outlet/detail',
    summary: '对外接口是否开启，以及对外地址',
    access: { permission: permissionOf(platform, 'view') },
    resource: 'outlet',
    output,
  }),
  update: defineOperation({
    path: '/api/publishManage/outlet/update',
    summary: '修改对外接口的指定设置',
    access: { permission: MANAGE_OUTLET },
    resource: 'outlet',
    input: z.strictObject({
      enabled: z.optional(z.boolean()),
      directories: z.optional(z.array(z.string().check(z.maxLength(50))).check(z.maxLength(50))),
      address: z.optional(fieldSchema(OUTLET_FIELDS.address)),
      callsPerMinute: z.optional(fieldSchema(OUTLET_FIELDS.callsPerMinute)),
    }),
    output,
  }),
};
