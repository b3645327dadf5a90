import { permissionOf, writeListAddress } from '@qmc/records/contract';
import type { ListState, SavedView } from '@qmc/records/contract';
import { FieldText, ListFrame, offers, useListScreen } from '@qmc/records/web';
import { useSession, useTab } from '@qmc/shared/host';
import type { ReactNode } from 'react';
import { notice, NOTICE_PAGES, noticeApi, noticePage } from '../../contract';
import type { Notice } from '../../contract';
import { useNoticeActions } from './use-notice-actions';

const view = (name: string, filters: ListState['filters']): SavedView => ({
  name,
  search: writeListAddress({ filters }),
});

function progressOf(record: Notice): ReactNode {
  if (record.scheduledAt) return `${record.scheduledAt} 发布`;
  if (record.status === 'published' && record.stage === 'draft') return '有修改尚未发布';
  return <FieldText type={notice} record={record} name={record.reason ? 'reason' : 'publishedAt'} />;
}

export default function NoticeList(): ReactNode {
  const { can, user } = useSession();
  const { open } = useTab();
  const screen = useListScreen(noticeApi);
  const actions = useNoticeActions(screen.clear);
  const mayAdd = can(permissionOf(notice, 'add'));
  const show = (id: string): void => open(noticePage('detail', id));

  return (
    <ListFrame
      screen={{ ...screen, open: show }}
      searchHint="标题、文号、来源或摘要"
      filters={['status', 'stage']}
      columns={['title', 'number', 'authorId', 'status', 'stage']}
      moreColumns={[
        {
          title: '发布时间或进展',
          maxWidth: 170,
          render: progressOf,
        },
      ]}
      views={[
        view('已发布', { status: 'published' }),
        view('待审核', { stage: 'reviewing' }),
        view('定时发布', { stage: 'scheduled' }),
        ...(mayAdd ? [view('我的草稿', { stage: ['draft', 'rejected'], authorId: user.id })] : []),
      ]}

      adding={
        mayAdd && { label: '创建通知', run: () => open(`${NOTICE_PAGES.create}?new`), advice: '开始撰写' }
      }
      mainAction={(record) =>
        record.allowed.update
          ? { label: '编辑', run: () => open(noticePage('edit', record.id)) }
          : offers(record, 'reject') && { label: '审核', run: () => show(record.id) }
      }
      moreActions={actions.of}
    >
      {actions.element}
    </ListFrame>
  );
}
