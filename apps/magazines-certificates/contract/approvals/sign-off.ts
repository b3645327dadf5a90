import { defineOperation } from '@qmc/contract';
import { recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { approvalBatch, SET_SIGN_OFF } from './batch';

const policy = { required: z.boolean() };

export const selectSignOff = defineOperation({
  ...recordVerb(approvalBatch, 'selectSignOff', 'view', '批次发证之前是否需要另一人签发'),
  output: z.object(policy),
});

export const updateSignOff = defineOperation({
  ...recordVerb(approvalBatch, 'updateSignOff', 'update', '开启或关闭批次的签发'),
  access: { permission: SET_SIGN_OFF },
  input: z.strictObject(policy),
});
