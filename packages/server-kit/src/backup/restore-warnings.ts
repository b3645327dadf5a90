import type { WriteContext } from '../context';
import { totpPurpose } from '../sign-in/second-factor';
import type { Handle } from '../store/store';
import type { BackupSummary } from './format';

/** What someone must look into after a restore: for the command line, and for bells. */
export interface RestoreWarning {
  en: string;
  zh: string;
  /** Its holders are told too, beside the administrators. */
  permission?: string;
  /** The page on which to deal with it. */
  address?: string;
}

export interface Restore {
  takenAt: string;
  /** The server was stopped before the backup, and nobody has worked since. */
  isPlanned: boolean;
}

async function lostSecondFactors({ db, secrets }: Handle): Promise<RestoreWarning[]> {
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

/** Also lets each domain stop what must not go on by itself. */
export async function afterRestore(
  context: WriteContext & Handle,
  { withFiles, damaged, takenAt }: BackupSummary,
  isPlanned: boolean,
): Promise<RestoreWarning[]> {
  const warnings: RestoreWarning[] = isPlanned
    ? []
    : [
        {
          en: 'All sessions have ended. Passwords, API tokens and rights are those of the backup: take away again any that were revoked since.',
          zh: '密码、API 令牌和权限都回到了备份时的状态；此后收回过的，请再收回一次。',
        },
      ];
  if (!withFiles)
    warnings.push({
      en: 'This backup holds the database alone. Uploads and releases must be in this store already.',
      zh: '这份备份只有数据库，附件和模块文件沿用服务器上现有的。',
    });
  if (damaged.length > 0)
    warnings.push({
      en: `Files that were lost or altered before the backup: ${damaged.length}. qmc backup verify names them.`,
      zh: `有 ${damaged.length} 个文件在备份之前就已丢失或损坏。`,
    });
  warnings.push(...(await lostSecondFactors(context)));
  for (const module of context.catalog.modules)
    warnings.push(...((await module.afterRestore?.(context, { takenAt, isPlanned })) ?? []));
  return warnings;
}
