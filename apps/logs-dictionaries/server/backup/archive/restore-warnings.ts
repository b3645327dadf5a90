import { registered } from '@qmc/server-kit';
import type { Handle, RestoreWarning, WriteContext } from '@qmc/server-kit';
import type { BackupSummary } from './format';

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
  for (const resume of registered(context.catalog, 'afterRestore'))
    warnings.push(...(await resume(context, { takenAt, isPlanned })));
  return warnings;
}
