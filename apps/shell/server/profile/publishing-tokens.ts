import { loadActor, Refusal } from '@qmc/server-kit';
import type { Account, Context, WriteContext } from '@qmc/server-kit';
import { PUBLISHING_PERMISSIONS } from '../../contract';
import { readRemotes } from '../releases/registry';
import { createApiToken } from './create-token';
import type { NewToken } from './create-token';

function refusal(field: string, message: string, en: string): Refusal {
  return new Refusal(422, message, { fields: [{ field, message }], en });
}

/** A domain counts before its first release, which its team needs the token for. */
export async function knownRemotes(context: Context): Promise<{ name: string; label: string }[]> {
  const domains = context.catalog.modules.filter(({ label }) => label !== undefined);
  const names = new Set([...domains, ...(await readRemotes(context))].map(({ name }) => name));
  return [...names]
    .sort()
    .map((name) => ({ name, label: domains.find((each) => each.name === name)?.label ?? name }));
}

async function publishingPermissions(
  context: Context,
  account: Account,
  remote: string,
  asked: readonly string[] | undefined,
): Promise<readonly string[]> {
  const names = (await knownRemotes(context)).map(({ name }) => name);
  if (!names.includes(remote)) {
    throw refusal(
      'remote',
      `没有名为 ${remote} 的模块`,
      `No remote is named ${JSON.stringify(remote)}; there are ${names.join(', ')}`,
    );
  }
  const most = PUBLISHING_PERMISSIONS.join(', ');
  const beyond = asked?.find((code) => !PUBLISHING_PERMISSIONS.includes(code));
  if (beyond !== undefined) {
    throw refusal(
      'permissions',
      `只发布一个模块的令牌不能有“${context.catalog.permissions.get(beyond)?.label ?? beyond}”的权限`,
      `A token for one remote cannot hold ${beyond}; it holds at most ${most}`,
    );
  }
  const { grants } = await loadActor(context.db, context.catalog, account);
  const held = (asked ?? PUBLISHING_PERMISSIONS).filter((code) => grants.has(code));
  if (held.length > 0) return held;
  throw refusal('remote', '您没有发布模块的权限', `${account.login} holds none of ${most}`);
}

/** How the command and the user centre make a token. One for a remote can only ship that remote. */
export async function issueToken(context: WriteContext, account: Account, wanted: NewToken): Promise<string> {
  const { remote, permissions: asked } = wanted;
  const permissions =
    remote === undefined ? asked : await publishingPermissions(context, account, remote, asked);
  return createApiToken(context, account, { ...wanted, permissions });
}
