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
  summary: 'A captcha for one sign-in attempt, tied to the caller by a cookie',
  access: 'public',
  input: z.object({}),
  output: z.unknown(),
});

export const signIn = defineOperation({
  ...post,
  path: API_PATHS.signIn,
  summary:
    'Sign in, setting the session cookies; 422 on failure, or with the reason `second-factor-required`; 429 after too many',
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
  summary: "After the right password, sign in with an authenticator's code or a recovery code",
  access: 'public',
  input: z.strictObject({ code: typed('动态验证码', 64) }),
  output: signedInSchema,
});

export const signOut = defineOperation({
  ...post,
  path: API_PATHS.signOut,
  summary: "End the caller's session",
  access: 'signed-in',
});

export const stayActive = defineOperation({
  ...post,
  path: API_PATHS.stayActive,
  summary:
    'Say that the user is at work, which keeps the session from ending as idle even if the call is marked passive',
  access: 'signed-in',
});

export const changePassword = defineOperation({
  ...post,
  path: API_PATHS.changePassword,
  summary:
    "Change the caller's password and end their other sessions and the tokens and links that they made",
  access: 'signed-in',
  input: z.strictObject({
    oldPassword: currentPasswordSchema,
    newPassword: z.string('请输入新密码'),
    keepTokens: z.optional(z.boolean()),
    keepIdentities: z.optional(z.boolean()),
  }),
});

export type SignedIn = z.output<typeof signIn.output>;
