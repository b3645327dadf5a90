import type { Handle, Restore, RestoreWarning, WriteContext } from '@qmc/server-kit';
import { CHANNELS } from '../../contract';
import type { Channel } from './channel';
import { giveUpOnUnanswered, setState } from './dispatch/progress';
import { outreachTables } from './tables';

const OBSTACLE = '系统已从备份恢复。等待中的收件人可能在备份之后已经收到，请向服务商核对后再继续';

async function pauseSends(context: WriteContext, { name }: Channel): Promise<RestoreWarning[]> {
  const unfinished = await outreachTables(context)
    .selectFrom('dispatch')
    .selectAll()
    .where('channel', '=', name)
    .where('state', 'in', ['sending', 'paused'])
    .execute();
  for (const dispatch of unfinished) {
    await giveUpOnUnanswered(context, dispatch.id);
    await setState(context, dispatch, 'paused', OBSTACLE);
  }
  if (unfinished.length === 0) return [];
  const { label, page } = CHANNELS[name];
  return [
    {
      en: `Unfinished ${name} sends are paused (${unfinished.length}), as they may have gone out since. Check with the provider, then resume or cancel them on ${page}.`,
      zh: `${unfinished.length} 次没发完的${label}已暂停。它们可能在备份之后已经发出，请核对后再继续或取消。`,
    },
  ];
}

async function lostSecret(handle: Handle, channel: Channel): Promise<RestoreWarning[]> {
  if ((await channel.readiness(handle)) !== 'lost') return [];
  const { provider, page } = CHANNELS[channel.name];
  return [
    {
      en: `Without the old secret key, the ${channel.name} provider's secret is lost. Put the key back, or type the secret again on ${page}.`,
      zh: `缺少原来的密钥，${provider}的密码已无法解密，请重新填写。`,
    },
  ];
}

export async function afterRestore(
  context: WriteContext & Handle,
  { isPlanned }: Restore,
  channels: readonly Channel[],
): Promise<RestoreWarning[]> {
  const warnings: RestoreWarning[] = [];
  for (const channel of channels)
    warnings.push(
      ...(isPlanned ? [] : await pauseSends(context, channel)),
      ...(await lostSecret(context, channel)),
    );
  return warnings;
}
