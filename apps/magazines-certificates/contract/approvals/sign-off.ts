import { defineOperation } from '@qmc/contract';
import { recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { approvalBatch, SET_SIGN_OFF } from './batch';

const policy = { required: z.boolean() };

export const selectSignOff = defineOperation({
  ...recordVerb(
    approvalBatch,
    'selectSignOff',
    'view',
    'Whether a second person must sign a batch off before it is issued',
  ),
  output: z.object(policy),
});

export const updateSignOff = defineOperation({
  ...recordVerb(approvalBatch, 'updateSignOff', 'update', 'Switch the sign-off of batches on or off'),
  access: { permission: SET_SIGN_OFF },
  input: z.strictObject(policy),
});
