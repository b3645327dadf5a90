import { countAttempt, forgive, Refusal } from '@qmc/server-kit';
import type { Limit, WriteContext } from '@qmc/server-kit';

const MINUTES = 15;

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
