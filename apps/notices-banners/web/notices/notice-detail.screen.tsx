import { formatMinute } from '@qmc/contract';
import { FieldText, HistoryDialog, offers } from '@qmc/records/web';
import { useQuery, useSession, useTab } from '@qmc/shared/host';
import {
  FULL_HEIGHT,
  LoadFailed,
  Muted,
  Pane,
  Panel,
  Panes,
  Section,
  useDialog,
  useParameter,
  Waiting,
} from '@qmc/ui';
import { Button, Flex, Segmented } from 'antd';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { channelPermission, CHANNELS, composerWith, notice, noticeApi, noticePage } from '../../contract';
import type { Notice } from '../../contract';
import { DeliverySection } from './delivery-section';
import { EditionsSection } from './editions-section';
import { NoticePicker } from './notice-picker';
import { NoticeNews, NoticeState } from './notice-state';
import { PagePreview } from './page-preview';
import { useNoticeActions } from './use-notice-actions';

const TEXTS = [
  { label: '修改稿', value: 'draft' as const },
  { label: '上次发布的内容', value: 'edition' as const },
];
const FACTS = ['authorId', 'publishedAt', 'expiresOn'] as const;

function Detail({ record }: { record: Notice }): ReactNode {
  const { id, title, version, status, stage } = record;
  const { open, setTitle } = useTab();
  const { can } = useSession();
  const actions = useNoticeActions();
  const offered = actions.of([record]);
  const [text, setText] = useState<'draft' | 'edition'>('draft');
  const history = useDialog(HistoryDialog);
  useEffect(() => setTitle(title), [setTitle, title]);
  const hasTwoTexts = status !== 'unpublished' && stage !== 'final';
  const channels = (['mail', 'sms'] as const).filter(
    (channel) => status === 'published' && can(channelPermission(channel, 'send')),
  );
  const main = offers(record, 'publish') ? 'publish' : 'submit';

  return (
    <Flex vertical gap={8} style={FULL_HEIGHT}>
      <Panel style={{ paddingBlock: 8 }}>
        <Flex gap={8} wrap align="center">
          <NoticeState record={record} />
          <span style={{ flex: 1 }} />
          <Button onClick={() => history.open({ api: noticeApi, record })}>变更历史</Button>
          {channels.map((channel) => (
            <Button key={channel} onClick={() => open(composerWith(channel, id))}>
              发{CHANNELS[channel].label}
            </Button>
          ))}
          {record.allowed.update && <Button onClick={() => open(noticePage('edit', id))}>编辑</Button>}
          {offered
            .filter(({ verb }) => verb !== 'deliver')
            .reverse()
            .map(({ verb, label, danger, run }) => (
              <Button key={verb} type={verb === main ? 'primary' : 'default'} danger={danger} onClick={run}>
                {label}
              </Button>
            ))}
        </Flex>
      </Panel>
      <NoticeNews record={record} />
      <Panes>
        <Pane label="内容" flex="3 1 480px">
          <PagePreview id={id} of={hasTwoTexts ? text : 'draft'} stamp={String(version)}>
            {hasTwoTexts && <Segmented aria-label="版本" options={TEXTS} value={text} onChange={setText} />}
          </PagePreview>
        </Pane>
        <Pane label="投放和概况" flex="1 1 260px">
          <DeliverySection id={id} onArrange={offered.find(({ verb }) => verb === 'deliver')?.run} />
          <Section title="概况">
            {FACTS.map((name) => (
              <div key={name}>
                <Muted>{notice.fields[name].label}：</Muted>
                <FieldText type={notice} record={record} name={name} />
              </div>
            ))}
            <Muted>最后修改：</Muted>
            {record.updatedByName ?? '系统'} {formatMinute(record.updatedAt)}
          </Section>
          {status !== 'unpublished' && <EditionsSection id={id} />}
        </Pane>
      </Panes>
      {actions.element}
      {history.element}
    </Flex>
  );
}

export default function NoticeDetail(): ReactNode {
  const [id = ''] = useParameter('id');
  const { data, error, refetch } = useQuery(noticeApi.detail, { id }, { skip: !id, quiet: true });
  if (!id) return <NoticePicker page="detail" />;
  if (error) return <LoadFailed what="通知" cause={error.msg} onRetry={refetch} />;
  if (!data) return <Waiting />;
  return <Detail record={data} />;
}
