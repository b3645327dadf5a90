import { defineOperation } from '@qmc/contract';
import * as z from 'zod/mini';
import { MAX_PASSWORD_LENGTH } from './password-rules';
import { API_PATHS } from './paths';

function typed(label: string, max: number): z.ZodMiniString<string> {
  const missing = `请输入${label}`;
  return z.string(missing).check(z.minLength(1, missing), z.maxLength(max, `${label}最多 ${max} 位`));
}

const signedInSchema = z.object({
  token: z.string(),
  userId: z.string(),
  mustChangePassword: z.boolean(),
  /** Present if the password must be changed because of its age. */
  passwordAged: z.optional(z.literal(true)),
});

/** The caller's password again. Not needed just after signing in with a link or a password to be replaced. */
export const currentPasswordSchema = z.optional(
  z.string().check(z.maxLength(MAX_PASSWORD_LENGTH, `密码最多 ${MAX_PASSWORD_LENGTH} 位`)),
);

const post = { method: 'POST', resource: 'session' } as const;

export const getCaptcha = defineOperation({
  ...post,
  path: API_PATHS.captcha,
  summary: '一次登录用的验证码，通过 cookie 与调用者对应',
  access: 'public',
  input: z.object({}),
  output: z.unknown(),
});

export const signIn = defineOperation({
  ...post,
  path: API_PATHS.signIn,
  summary: '登录并设置 cookie；失败或需要两步验证（`second-factor-required`）返回 422，次数过多返回 429',
  access: 'public',
  input: z.object({
    // The customer's spelling.
    longinName: typed('用户名', 64),
    passWord: typed('密码', MAX_PASSWORD_LENGTH),
    code: typed('验证码', 16),
    rememberMe: z.optional(z.union([z.boolean(), z.stringbool()])),
  }),
  output: signedInSchema,
});

export const finishSignIn = defineOperation({
  ...post,
  path: API_PATHS.secondStep,
  summary: '密码正确之后，用动态码或恢复码登录',
  access: 'public',
  input: z.strictObject({ code: typed('动态验证码', 64) }),
  output: signedInSchema,
});

export const signOut = defineOperation({
  ...post,
  path: API_PATHS.signOut,
  summary: '退出登录',
  access: 'signed-in',
});

export const stayActive = defineOperation({
  ...post,
  path: API_PATHS.stayActive,
  summary: '报告用户正在操作，使登录不因闲置而过期，即使这次调用标为被动',
  access: 'signed-in',
});

export const changePassword = defineOperation({
  ...post,
  path: API_PATHS.changePassword,
  summary: '修改密码，并让其他设备、本人创建的令牌和登录链接失效',
  access: 'signed-in',
  input: z.strictObject({
    oldPassword: currentPasswordSchema,
    newPassword: z.string('请输入新密码'),
    keepTokens: z.optional(z.boolean()),
    keepIdentities: z.optional(z.boolean()),
  }),
});

export type SignedIn = z.output<typeof signIn.output>;
