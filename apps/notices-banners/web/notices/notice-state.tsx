import { FieldText } from '@qmc/records/web';
import { Callout } from '@qmc/ui';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { notice } from '../../contract';
import type { Notice } from '../../contract';

/** Both statuses, except one that says nothing beside the other. */
export function NoticeState({ record }: { record: Notice }): ReactNode {
  return (
    <Flex gap={12} component="span">
      {record.status !== 'unpublished' && <FieldText type={notice} record={record} name="status" />}
      {record.stage !== 'final' && <FieldText type={notice} record={record} name="stage" />}
    </Flex>
  );
}

/** What the reader should know before acting on a notice. */
export function NoticeNews({ record }: { record: Notice }): ReactNode {
  const { status, stage, reason, scheduledAt } = record;
  const news = [
    reason && `已驳回：${reason}`,
    scheduledAt && `将于 ${scheduledAt} 自动发布`,
    status === 'published' && stage !== 'final' && '再次发布之前，各平台仍显示上次发布的内容',
  ].filter(Boolean);
  return (
    news.length > 0 && (
      <Callout type={reason ? 'warning' : 'info'} flush>
        {news.join('。')}
      </Callout>
    )
  );
}
