import { defineOperation } from '@qmc/contract';
import * as z from 'zod/mini';
import { currentPasswordSchema } from './sign-in';

const own = { method: 'POST', access: 'signed-in', resource: 'secondFactor' } as const;
const PATH = '/api/user/secondFactor';

const withPassword = z.strictObject({ password: currentPasswordSchema });
const recoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });

export const loadSecondFactor = defineOperation({
  ...own,
  method: 'GET',
  path: PATH,
  summary: "The state of the caller's second factor",
  output: z.object({
    enabledAt: z.nullable(z.string()),
    /** By one of the caller's roles. */
    required: z.boolean(),
    recoveryCodesLeft: z.int(),
    /** The key that encrypted it is gone, so only recovery codes work. */
    keyLost: z.boolean(),
    needsPassword: z.boolean(),
  }),
});

export const beginEnrolment = defineOperation({
  ...own,
  path: `${PATH}/begin`,
  summary: 'A new secret for an authenticator app. It counts, and replaces any earlier one, once confirmed',
  input: withPassword,
  output: z.object({ secret: z.string(), address: z.string() }),
});

export const confirmEnrolment = defineOperation({
  ...own,
  path: `${PATH}/confirm`,
  summary: "Turn the second factor on with a code of the new secret, and end the caller's other sessions",
  input: z.strictObject({ code: z.string('请输入动态验证码').check(z.maxLength(64)) }),
  output: recoveryCodes,
});

export const replaceRecoveryCodes = defineOperation({
  ...own,
  path: `${PATH}/recoveryCodes`,
  summary: "Replace the caller's recovery codes",
  input: withPassword,
  output: recoveryCodes,
});

export const turnOffSecondFactor = defineOperation({
  ...own,
  path: `${PATH}/turnOff`,
  summary: "Turn the caller's second factor off, unless a role requires it",
  input: withPassword,
});
