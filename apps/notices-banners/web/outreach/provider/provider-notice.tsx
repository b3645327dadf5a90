import { useQuery, useSession, useTab } from '@qmc/shared/host';
import { Callout, LinkButton } from '@qmc/ui';
import type { ReactNode } from 'react';
import { channelPermission, CHANNELS } from '../../../contract';
import type { ChannelName } from '../../../contract';
import { CHANNEL_APIS } from '../channel-api';

/** Why nothing can be sent, if that is known to be so. */
export function useProviderObstacle(channel: ChannelName): string | undefined {
  const mayAsk = useSession().can(channelPermission(channel, 'view'));
  const { data } = useQuery(CHANNEL_APIS[channel].status, {}, { skip: !mayAsk });
  const { provider, label } = CHANNELS[channel];
  if (data?.readiness === 'lost') return `${provider}的密钥已无法解密，重新输入之前不能发送${label}`;
  return data?.readiness === 'unset' ? `还没有设置${provider}，现在不能发送${label}` : undefined;
}

export function ProviderNotice({ channel }: { channel: ChannelName }): ReactNode {
  const obstacle = useProviderObstacle(channel);
  const mayConfigure = useSession().can(channelPermission(channel, 'configure'));
  const { open } = useTab();
  if (!obstacle) return null;
  return (
    <Callout
      type="warning"
      action={
        mayConfigure && (
          <LinkButton onClick={() => open(`${CHANNELS[channel].page}?section=settings`)}>去设置</LinkButton>
        )
      }
      style={{ margin: '8px 0' }}
    >
      {mayConfigure ? obstacle : `${obstacle}；请联系管理员`}
    </Callout>
  );
}
