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
  summary: '调用者两步验证的状态',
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
  summary: '生成验证器的新密钥；确认之后才生效，并替换原有的',
  input: withPassword,
  output: z.object({ secret: z.string(), address: z.string() }),
});

export const confirmEnrolment = defineOperation({
  ...own,
  path: `${PATH}/confirm`,
  summary: '用新密钥的动态码开启两步验证，并让其他设备下线',
  input: z.strictObject({ code: z.string('请输入动态验证码').check(z.maxLength(64)) }),
  output: recoveryCodes,
});

export const replaceRecoveryCodes = defineOperation({
  ...own,
  path: `${PATH}/recoveryCodes`,
  summary: '重新生成恢复码',
  input: withPassword,
  output: recoveryCodes,
});

export const turnOffSecondFactor = defineOperation({
  ...own,
  path: `${PATH}/turnOff`,
  summary: '关闭两步验证，角色要求开启的除外',
  input: withPassword,
});
