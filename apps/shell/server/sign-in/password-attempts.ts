import { countAttempt, findAccount, forgive, Refusal } from '@qmc/server-kit';
import type { Handle, Limit, WriteContext } from '@qmc/server-kit';

const MINUTES = 15;
// A minute, and generous, because a whole office may share one address.
const VISITS = 60;

// Never by login alone, which would let a stranger lock its owner out from everywhere.
function limitsOf({ origin }: WriteContext, login: string): { ofLogin: Limit; ofAddress: Limit } {
  const address = String(origin.address);
  return {
    ofLogin: { name: `password:${address}:${login}`, hits: 5, minutes: MINUTES },
    ofAddress: { name: `password-from:${address}`, hits: 50, minutes: MINUTES },
  };
}

/** Counts a guess at a password. The refusal is returned, not thrown, so that the count commits. */
export async function countPasswordAttempt(
  context: WriteContext,
  login: string,
): Promise<Refusal | undefined> {
  const { ofLogin, ofAddress } = limitsOf(context, login);
  const wait = (await countAttempt(context, ofLogin)) || (await countAttempt(context, ofAddress));
  return wait > 0 ? new Refusal(429, `密码错误次数过多，请 ${wait} 分钟后再试`) : undefined;
}

export async function forgivePasswordAttempts(context: WriteContext, login: string): Promise<void> {
  const { ofLogin, ofAddress } = limitsOf(context, login);
  await forgive(context, ofLogin, 'all');
  await forgive(context, ofAddress, 'latest');
}

/** Makes sure that the password is still the one that was checked, and keeps it so until the transaction ends. */
export async function holdPassword(
  context: WriteContext,
  id: string,
  checked: string | null | undefined,
): Promise<boolean> {
  await context.lock(`password:${id}`);
  return (await findAccount(context.db, { id }))?.passwordHash === checked;
}

/** Every way in writes to the login log, so a looping script must be stopped before it. */
export async function limitVisits({ write, origin }: Handle): Promise<void> {
  await write(async (context) => {
    const wait = await countAttempt(context, {
      name: `sign-in:${String(origin.address)}`,
      hits: VISITS,
      minutes: 1,
    });
    if (wait > 0) throw new Refusal(429, '登录请求过于频繁，请 1 分钟后再试');
  });
}
