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
  summary: "The caller's identities at the providers that are set up",
  output: z.object({ identities: identitiesSchema, needsPassword: z.boolean() }),
});

export const beginLink = defineOperation({
  ...own,
  path: '/api/user/identities/link',
  summary: 'The address at a provider whose sign-in links an identity to the caller',
  input: z.strictObject({ provider: providerSchema, password: currentPasswordSchema }),
  output: z.object({ address: z.string() }),
});

export const unlinkOwnIdentity = defineOperation({
  ...own,
  path: '/api/user/identities/unlink',
  summary: "Remove one of the caller's identities",
  input: z.strictObject({ provider: providerSchema }),
});
