import { formatMinute, formatSize } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { Callout, LoadFailed, MessageText, Muted, Panel, Status, useWrite } from '@qmc/ui';
import { Button, Flex, Progress, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { CHANNELS, DISPATCH_STATES, mailApi } from '../../../contract';
import type { ChannelName, DispatchDetail, DispatchSummary } from '../../../contract';
import { CHANNEL_APIS } from '../channel-api';
import { RecipientTable } from './recipient-table';

interface Shown {
  channel: ChannelName;
  dispatch: DispatchDetail;
}

/** How many were meant to get the message, and for how many of them it has been tried. */
function progressOf({ counts }: DispatchSummary): { tried: number; of: number } {
  const sum = (...outcomes: string[]): number =>
    outcomes.reduce((total, each) => total + (counts[each] ?? 0), 0);
  const tried = sum('accepted', 'delivered', 'undelivered', 'refused', 'unknown');
  return { tried, of: tried + sum('pending', 'sending', 'cancelled') };
}

function Controls({ channel, dispatch: { id, state, counts } }: Shown): ReactNode {
  const api = CHANNEL_APIS[channel];
  const { write } = useWrite();
  const cancelling = {
    title: '取消这次发送？',
    content: '还在等待的收件人不再发送，已经发出的收不回来。',
    okText: '停止发送',
    cancelText: '不取消',
    danger: true,
  };
  const title = `重发给被拒绝的 ${counts.refused ?? 0} 个收件人？`;
  const ask = { title, content: '已受理的和结果未知的不会重发。', okText: '重发' };
  const retry = (): void => write(api.resume, { id, refused: true }, { ask });
  return (
    <>
      {state === 'paused' && (
        <Button type="primary" onClick={() => write(api.resume, { id })}>
          继续发送
        </Button>
      )}
      {state === 'done' && counts.refused && <Button onClick={retry}>重发被拒绝的</Button>}
      {(state === 'sending' || state === 'paused') && (
        <Button danger onClick={() => write(api.cancel, { id }, { ask: cancelling })}>
          取消发送
        </Button>
      )}
    </>
  );
}

function Overview({ channel, dispatch }: Shown): ReactNode {
  const { state, obstacle, origins, createdAt, createdByName, billed, attachments } = dispatch;
  const { tried, of } = progressOf(dispatch);
  return (
    <>
      <Muted>
        {createdByName} 于 {formatMinute(createdAt)} 提交，收件人来自{origins}
        {billed !== null && `；已受理的预计计费 ${billed} 条`}。“已受理”表示{CHANNELS[channel].provider}
        已接收，不等于对方已收到。
      </Muted>
      {state === 'paused' && <Callout type="error" flush>{`已暂停：${obstacle ?? ''}`}</Callout>}
      <Callout type="warning" flush>
        {state === 'sending' && obstacle}
      </Callout>
      <Callout type="warning" flush>
        {dispatch.receiptProblem}
      </Callout>
      <Flex gap={12} align="center">
        <Progress
          aria-label="发送进度"
          percent={of === 0 ? 100 : Math.floor((100 * tried) / of)}
          status="normal"
          showInfo={false}
          style={{ flex: 1, margin: 0 }}
        />
        <span style={{ whiteSpace: 'nowrap' }}>
          已处理 {tried} / {of}
        </span>
      </Flex>
      <MessageText label="内容">{dispatch.body}</MessageText>
      {attachments.length > 0 && (
        <Flex gap={16} wrap>
          {attachments.map(({ id, fileName, bytes }) => (
            <a key={id} href={mailApi.file.path.replace('{fileId}', id)} download={fileName}>
              {fileName}（{formatSize(bytes)}）
            </a>
          ))}
        </Flex>
      )}
    </>
  );
}

interface Props {
  channel: ChannelName;
  id: string;
  back: string;
  onBack: () => void;
}

/** One send. The server announces its progress, so this follows by itself. */
export function DispatchView({ channel, id, back, onBack }: Props): ReactNode {
  const { data, error, refetch } = useQuery(CHANNEL_APIS[channel].detail, { id }, { quiet: true });
  return (
    <Panel>
      <Flex vertical gap={8}>
        <Flex gap={8} wrap align="center">
          <h2 style={{ margin: 0, fontSize: 16, overflowWrap: 'anywhere' }}>{data?.title ?? '发送记录'}</h2>
          <span role="status" style={{ flex: 1 }}>
            {data && <Status of={DISPATCH_STATES} value={data.state} />}
          </span>
          {data?.controllable && <Controls channel={channel} dispatch={data} />}
          <Button onClick={onBack}>{back}</Button>
        </Flex>
        {error && <LoadFailed what="发送记录" cause={error.msg} onRetry={refetch} />}
        {!data && !error && <Skeleton />}
        {data && <Overview channel={channel} dispatch={data} />}
        {data && <RecipientTable channel={channel} dispatch={data} />}
      </Flex>
    </Panel>
  );
}
