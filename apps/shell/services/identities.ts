import { audit, invalidField, notify, Refusal, setting, timestamp } from '@qmc/server-kit';
import type { Account, Context, Tables, WriteContext } from '@qmc/server-kit';
import type { Kysely } from 'kysely';
import { IDENTITIES_ADDRESS, IDENTITY_PROVIDERS, PROVIDER_NAMES } from '../contract';
import type { Identity, ProviderName } from '../contract';

type IdentityTables = {
  outsideIdentity: {
    accountId: string;
    provider: ProviderName;
    realm: string;
    subject: string;
    linkedAt: string;
    linkedBy: string;
  };
};

const tablesOf = ({ db }: Context): Kysely<Tables & IdentityTables> => db.withTables<IdentityTables>();

const REALMS = {
  oidc: 'QMC_OIDC_ISSUER',
  wecom: 'QMC_WECOM_CORP_ID',
  dingtalk: 'QMC_DINGTALK_CORP_ID',
} as const;

/** Ids are unique only within one issuer or organisation, so links do not carry over to another. */
function realmOf(provider: ProviderName): { provider: ProviderName; realm: string } {
  return { provider, realm: setting(REALMS[provider])?.replace(/\/$/, '') ?? '' };
}

/** WeCom ignores the case of its ids, and answers in either. */
function spelled(provider: ProviderName, subject: string): string {
  return provider === 'wecom' ? subject.toLowerCase() : subject;
}

export function providersSetUp(): ProviderName[] {
  return PROVIDER_NAMES.filter((provider) => realmOf(provider).realm !== '');
}

function rowOf(
  context: Context,
  provider: ProviderName,
  by: { accountId: string } | { subject: string },
): Promise<IdentityTables['outsideIdentity'] | undefined> {
  return tablesOf(context)
    .selectFrom('outsideIdentity')
    .selectAll()
    .where((row) => row.and({ ...realmOf(provider), ...by }))
    .executeTakeFirst();
}

export async function subjectOf(
  context: Context,
  provider: ProviderName,
  accountId: string,
): Promise<string | undefined> {
  return (await rowOf(context, provider, { accountId }))?.subject;
}

/** Also one that is disabled or deleted. */
export async function accountLinkedTo(
  context: Context,
  provider: ProviderName,
  subject: string,
): Promise<Account | undefined> {
  const row = await rowOf(context, provider, { subject: spelled(provider, subject) });
  return (
    row && context.db.selectFrom('account').selectAll().where('id', '=', row.accountId).executeTakeFirst()
  );
}

export function identitiesOf(context: Context, accountId: string): Promise<Identity[]> {
  return Promise.all(
    providersSetUp().map(async (provider) => ({
      subject: null,
      linkedAt: null,
      linkedBy: null,
      ...(await rowOf(context, provider, { accountId })),
      provider,
      label: IDENTITY_PROVIDERS[provider],
    })),
  );
}

/** A session does not remember its provider, so all that came by one end, except the caller's own. */
async function endTheirSessions({ db }: WriteContext, accountId: string, keptSession: string): Promise<void> {
  await db.deleteFrom('pendingSignIn').where('accountId', '=', accountId).execute();
  await db
    .deleteFrom('session')
    .where('accountId', '=', accountId)
    .where('method', 'in', ['sso', 'sso-only'])
    .where('id', '!=', keptSession)
    .execute();
}

/** Takes the place of the account's earlier identity at this provider. Its owner is always told. */
export async function linkIdentity(
  context: WriteContext,
  account: Pick<Account, 'id' | 'login'>,
  provider: ProviderName,
  given: string,
  keptSession = '',
): Promise<void> {
  const label = IDENTITY_PROVIDERS[provider];
  const subject = spelled(provider, given);
  if (!providersSetUp().includes(provider)) throw new Refusal(409, `本系统没有接入${label}`);
  await context.lock(`password:${account.id}`);
  await context.lock('identities');
  const holder = await accountLinkedTo(context, provider, subject);
  if (holder?.id === account.id) return;
  if (holder && !holder.deletedAt)
    throw invalidField('subject', `这个${label}账号已绑定另一个用户，请先在那里解除绑定`);

  if (await subjectOf(context, provider, account.id))
    await endTheirSessions(context, account.id, keptSession);
  const tables = tablesOf(context);
  await tables
    .deleteFrom('outsideIdentity')
    .where('provider', '=', provider)
    .where('accountId', 'in', [account.id, holder?.id ?? ''])
    .execute();
  await tables
    .insertInto('outsideIdentity')
    .values({
      ...realmOf(provider),
      accountId: account.id,
      subject,
      linkedAt: timestamp(),
      linkedBy: context.actor.login,
    })
    .execute();
  await audit(context, {
    action: 'link-identity',
    resource: 'account',
    recordId: account.id,
    summary: `为 ${account.login} 绑定${label}账号 ${subject}`,
  });
  await notify({ ...context, actor: { ...context.actor, id: null } }, [account.id], {
    level: 'info',
    kind: 'security',
    title: `${context.actor.id === account.id ? '您' : `${context.actor.login} 为您`}绑定了${label}账号`,
    body: `${subject} 现在可以登录您的账号。如果不是您的，请解除绑定并修改密码。`,
    address: IDENTITIES_ADDRESS,
  });
}

/** Of one provider, or of all. Says whether there was any. */
export async function unlinkIdentities(
  context: WriteContext,
  account: Pick<Account, 'id' | 'login'>,
  provider?: ProviderName,
  keptSession = '',
): Promise<boolean> {
  await context.lock(`password:${account.id}`);
  const removed = await tablesOf(context)
    .deleteFrom('outsideIdentity')
    .where((row) => row.and({ accountId: account.id, provider }))
    .returningAll()
    .execute();
  for (const each of removed) {
    const summary = `解除 ${account.login} 绑定的${IDENTITY_PROVIDERS[each.provider]}账号 ${each.subject}`;
    await audit(context, { action: 'unlink-identity', resource: 'account', recordId: account.id, summary });
  }
  if (removed.length > 0) await endTheirSessions(context, account.id, keptSession);
  return removed.length > 0;
}
