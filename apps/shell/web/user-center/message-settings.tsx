import { formatMinute, NOTIFICATION_KINDS } from '@qmc/contract';
import type { NotificationKind } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import {
  DataTable,
  Facts,
  grid,
  LoadFailed,
  Muted,
  Nothing,
  optionsOf,
  Status,
  usePage,
  useWrite,
  Waiting,
} from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Button, Flex, Radio } from 'antd';
import type { ReactNode } from 'react';
import {
  chooseMessageTiming,
  DIGEST_TIME,
  IDENTITIES_ADDRESS,
  listMessageRoutes,
  listSentMessages,
  MESSAGE_CHANNELS,
  MESSAGE_STATES,
  MESSAGE_TIMINGS,
  sendTestMessage,
  USER_CENTER_PAGE,
} from '../../contract';
import type { MessageRoute, MessageTiming, SentMessage } from '../../contract';
import { PageLink } from '../navigation/page-link';
import { Section } from '@qmc/ui';

function ChannelChoices({ route: { channel, recipient, timings } }: { route: MessageRoute }): ReactNode {
  const { write } = useWrite();
  const label = MESSAGE_CHANNELS[channel];
  if (recipient === null)
    return (
      <Section title={label}>
        <PageLink to={channel === 'mail' ? USER_CENTER_PAGE.path : IDENTITIES_ADDRESS}>
          {channel === 'mail' ? '先填写您的电子邮箱' : `先绑定${label}`}
        </PageLink>
      </Section>
    );
  const test = (
    <Button
      size="small"
      onClick={() => write(sendTestMessage, { channel }, { done: '正在发送，结果见下方的记录' })}
    >
      发送测试
    </Button>
  );
  return (
    <Section title={label} aside={test}>
      <Muted>发到 {recipient}</Muted>
      {Object.entries(timings).map(([name, timing]) => {
        const kind = name as NotificationKind;
        return (
          <Flex key={kind} gap={8} align="center" justify="space-between" style={{ marginTop: 8 }}>
            {NOTIFICATION_KINDS[kind][0]}
            <Radio.Group
              aria-label={NOTIFICATION_KINDS[kind][0]}
              optionType="button"
              options={optionsOf(MESSAGE_TIMINGS)}
              value={timing}
              onChange={({ target }) =>
                write(chooseMessageTiming, { channel, kind, timing: target.value as MessageTiming })
              }
            />
          </Flex>
        );
      })}
    </Section>
  );
}

function noteOf({ state, detail, dueAt }: SentMessage): string | null {
  if (state !== 'waiting') return detail;
  return detail ? `${detail}，将于 ${formatMinute(dueAt)} 重试` : `将于 ${formatMinute(dueAt)} 发送`;
}

const COLUMNS: Column<SentMessage>[] = [
  { title: '通知', dataIndex: 'title', part: 'title' },
  { title: '渠道', width: 90, cell: ({ channel }) => MESSAGE_CHANNELS[channel] },
  { title: '时间', width: 150, cell: ({ at }) => formatMinute(at) },
  {
    title: '结果',
    width: 110,
    part: 'status',
    cell: ({ state }) => <Status of={MESSAGE_STATES} value={state} />,
  },
  { title: '说明', cell: noteOf },
];

export function MessageSettings(): ReactNode {
  const { data: routes, error, refetch } = useQuery(listMessageRoutes, {}, { quiet: true });
  const sent = usePage(listSentMessages, { size: 10 });
  return (
    <section className="surface" aria-label="消息推送">
      <div className="card-heading">
        <p>铃铛里的通知还可以发到下面的渠道，只含标题和链接。每日汇总在 {DIGEST_TIME} 发出。</p>
      </div>
      {error && <LoadFailed what="推送设置" cause={error.msg} onRetry={refetch} />}
      {!routes && !error && <Waiting />}
      {routes?.length === 0 && (
        <Nothing text="本系统还没有接入企业微信、钉钉或发信服务器，需要时请联系管理员" />
      )}
      {routes?.[0] && (
        <>
          <div style={grid(300, '0 40px')}>
            {routes.map((route) => (
              <ChannelChoices key={route.channel} route={route} />
            ))}
          </div>
          <Section title="通知的种类">
            <Facts facts={Object.values(NOTIFICATION_KINDS)} />
          </Section>
          <Section title="近 30 天的记录">
            <DataTable query={sent} what="推送记录" size="small" columns={COLUMNS} />
          </Section>
        </>
      )}
    </section>
  );
}
