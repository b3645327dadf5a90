import { useQuery, useTab } from '@qmc/shared/host';
import { LinkButton, LoadFailed, Muted, Nothing, Panel, PLAIN_LIST, SearchBox } from '@qmc/ui';
import { Flex } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { noticeApi, noticePage } from '../../contract';
import { NoticeState } from './notice-state';

/** For a notice's page that was opened without one. */
export function NoticePicker({ page }: { page: 'edit' | 'detail' }): ReactNode {
  const { open } = useTab();
  const [keyword, setKeyword] = useState('');
  const { data, error, refetch } = useQuery(noticeApi.selectList, { keyword, size: 10 }, { quiet: true });
  return (
    <Panel style={{ maxWidth: 760, margin: '0 auto' }}>
      <h2 style={{ margin: '0 0 12px', fontSize: 16 }}>选择要{page === 'edit' ? '编辑' : '查看'}的通知</h2>
      <SearchBox
        keyword={keyword}
        hint="标题、文号、来源或摘要"
        onSearch={setKeyword}
        style={{ marginBottom: 12 }}
      />
      {error && <LoadFailed what="通知" cause={error.msg} onRetry={refetch} />}
      {data?.totalElements === 0 && <Nothing text={keyword ? '没有符合条件的通知' : '还没有通知'} />}
      <ul style={PLAIN_LIST}>
        {data?.content.map((record) => (
          <Flex key={record.id} component="li" gap={12} justify="space-between" style={{ padding: '6px 0' }}>
            <LinkButton
              style={{ whiteSpace: 'normal', textAlign: 'start' }}
              onClick={() => open(noticePage(page, record.id))}
            >
              {record.title}
            </LinkButton>
            <NoticeState record={record} />
          </Flex>
        ))}
      </ul>
      {data && data.totalElements > data.content.length && (
        <Muted>共 {data.totalElements} 条，其余的请搜索。</Muted>
      )}
    </Panel>
  );
}
