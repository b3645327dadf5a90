import { defineOperation } from '@qmc/contract';
import * as z from 'zod/mini';
import { PROVIDER_NAMES } from './identity-providers';
import { USER_CENTER_PAGE } from './pages';
import { currentPasswordSchema } from './sign-in';

export const IDENTITIES_ADDRESS = `${USER_CENTER_PAGE.path}?tab=identities`;

export const providerSchema = z.enum(PROVIDER_NAMES);

/** One for each provider that is set up. */
export const identitiesSchema = z.array(
  z.object({
    provider: providerSchema,
    label: z.string(),
    /** The person's id at the provider. Null until it is linked. */
    subject: z.nullable(z.string()),
    linkedAt: z.nullable(z.string()),
    linkedBy: z.nullable(z.string()),
  }),
);
export type Identity = z.output<typeof identitiesSchema>[number];

const own = { access: 'signed-in', resource: 'identity' } as const;

export const listOwnIdentities = defineOperation({
  ...own,
  method: 'GET',
  path: '/api/user/identities',
  summary: '调用者在已接入的身份服务里的账号',
  output: z.object({ identities: identitiesSchema, needsPassword: z.boolean() }),
});

export const beginLink = defineOperation({
  ...own,
  path: '/api/user/identities/link',
  summary: '身份服务的登录地址，登录后即与调用者绑定',
  input: z.strictObject({ provider: providerSchema, password: currentPasswordSchema }),
  output: z.object({ address: z.string() }),
});

export const unlinkOwnIdentity = defineOperation({
  ...own,
  path: '/api/user/identities/unlink',
  summary: '解除调用者的一个账号绑定',
  input: z.strictObject({ provider: providerSchema }),
});
