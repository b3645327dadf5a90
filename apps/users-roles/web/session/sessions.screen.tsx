import { deviceOf, formatMinute } from '@qmc/contract';
import { useSession, useTab } from '@qmc/shared/host';
import {
  DataTable,
  FITTED_TABLE,
  Muted,
  Panel,
  RowActions,
  SearchBox,
  usePage,
  useParameter,
  useRepeat,
  useWrite,
} from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Button, Flex } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { END_SESSIONS, forceOut, selectSessions } from '../../contract';
import type { OnlineSession } from '../../contract';

const REFRESH_MS = 30_000;

export default function Sessions(): ReactNode {
  const { write } = useWrite();
  const { active } = useTab();
  const { can } = useSession();
  const [keyword = '', setKeyword] = useParameter('keyword');

  const query = usePage(selectSessions, { keyword });
  const { data, refetch } = query;

  useRepeat(refetch, REFRESH_MS, active);

  const [tickedIds, setTickedIds] = useState<readonly unknown[]>([]);
  const ticked = data?.content.filter(({ id }) => tickedIds.includes(id)) ?? [];
  const end = (...sessions: OnlineSession[]): void => {
    const names = [...new Set(sessions.map(({ name, login }) => `${name}（${login}）`))];
    const title = `强制${names.length === 1 ? names.join() : ` ${names.length} 个用户`}下线？`;
    const content = '下线后仍可以重新登录；要阻止登录，请在用户管理中停用账号或重置密码。';
    const ask = { title, content, okText: '强制下线', danger: true };
    const done = ({ count }: { count: number }): string =>
      count > 0 ? `已结束 ${count} 个登录` : '所选的登录都已结束';
    write(forceOut, { ids: sessions.map(({ id }) => id) }, { ask, done });
  };

  const columns: Column<OnlineSession>[] = [
    { title: '用户名', dataIndex: 'login', part: 'title' },
    { title: '姓名', dataIndex: 'name' },
    { title: '单位', dataIndex: 'unitName' },
    { title: 'IP 地址', dataIndex: 'address' },
    {
      title: '浏览器',
      cell: ({ userAgent }) => <span title={userAgent ?? undefined}>{deviceOf(userAgent)}</span>,
    },
    {
      title: '登录时间',
      cell: ({ createdAt, remembered }) => (
        <>
          {formatMinute(createdAt)} {remembered && <Muted>记住我</Muted>}
        </>
      ),
    },
    { title: '最近活动', cell: ({ seenAt }) => formatMinute(seenAt) },
    {
      title: '操作',
      fixed: 'end',
      cell: (session) =>
        session.current ? (
          <Muted>当前登录</Muted>
        ) : (
          <RowActions
            of={session.login}
            actions={[session.mayEnd && { label: '强制下线', danger: true, run: () => end(session) }]}
          />
        ),
    },
  ];

  return (
    <Panel>
      <Flex gap={8} justify="space-between" style={{ marginBottom: 12 }}>
        <SearchBox keyword={keyword} hint="用户名、姓名或完整的 IP 地址" onSearch={setKeyword} />
        <Flex gap={8}>
          {ticked.length > 0 && (
            <Button danger onClick={() => end(...ticked)}>
              强制所选的 {ticked.length} 个下线
            </Button>
          )}
          <Button onClick={refetch}>刷新</Button>
        </Flex>
      </Flex>
      <DataTable
        query={query}
        what="在线用户"
        empty="没有符合条件的在线用户"
        pagination={{ showTotal: (total) => `共 ${total} 个登录` }}
        ticks={
          can(END_SESSIONS) && {
            ids: ticked.map(({ id }) => id),
            onChange: setTickedIds,
            nameOf: ({ login }) => login,
            isDisabled: ({ mayEnd }) => !mayEnd,
          }
        }
        {...FITTED_TABLE}
        columns={columns}
      />
    </Panel>
  );
}
