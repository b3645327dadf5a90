import { totpPurpose } from '@qmc/server-kit';
import type { Handle, RestoreWarning } from '@qmc/server-kit';

export async function lostSecondFactors({ db, secrets }: Handle): Promise<RestoreWarning[]> {
  const factors = await db
    .selectFrom('secondFactor')
    .innerJoin('account', 'account.id', 'accountId')
    .select(['accountId', 'login', 'secret'])
    .orderBy('login')
    .execute();
  const lost: string[] = [];
  for (const { accountId, login, secret } of factors)
    if ((await secrets.open(totpPurpose(accountId), secret)) === undefined) lost.push(login);
  if (lost.length === 0) return [];
  return [
    {
      en: `Without the old secret key, the second factor of ${lost.join(', ')} is lost. Put the key back, or use recovery codes or login-link.`,
      zh: `缺少原来的密钥，${lost.join('、')} 的两步验证已失效，请用恢复码登录后重新设置。`,
    },
  ];
}
