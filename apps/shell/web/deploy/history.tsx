import { formatDate } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { LoadFailed } from '@qmc/ui';
import { Select, Table } from 'antd';
import type { TableColumnType } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { listReleaseHistory } from '../../contract/release-operations';
import { RELEASE_EVENTS } from '../../contract/releases';
import type { ReleaseEvent, RemoteState } from '../../contract/releases';
import { isAutomatic, labelIn, versionsOf } from './wording';

const PAGE_SIZE = 10;

interface Props {
  remotes: readonly RemoteState[];
  /** The remote to show until the user chooses another; otherwise all. */
  first: string | undefined;
}

export function History({ remotes, first }: Props): ReactNode {
  const [{ remote, page }, show] = useState({ remote: first, page: 0 });
  const { data, current, loading, error, refetch } = useQuery(
    listReleaseHistory,
    { remote, page, size: PAGE_SIZE },
    { quiet: true },
  );
  const columns: TableColumnType<ReleaseEvent>[] = [
    { title: '时间', width: 156, render: (_value, { at }) => formatDate(at) },
    {
      title: '模块',
      width: 150,
      render: (_value, event) => remotes.find((each) => each.remote === event.remote)?.label ?? event.remote,
    },
    {
      title: '操作',
      width: 104,
      render: (_value, event) => {
        const label = labelIn(RELEASE_EVENTS, event.kind);
        return isAutomatic(event) ? <strong className="deploy-wrong">{label}</strong> : label;
      },
    },
    { title: '版本', width: 290, render: (_value, event) => versionsOf(event) },
    {
      title: '操作人',
      width: 130,
      render: (_value, { actorLogin, tokenName }) => (
        <>
          {actorLogin === '(system)' ? '系统' : actorLogin}
          {tokenName && <small>令牌 {tokenName}</small>}
        </>
      ),
    },
    { title: '原因或范围', dataIndex: 'detail' },
  ];
  return (
    <section className="surface" aria-label="发布历史">
      <div className="deploy-bar">
        <h2>发布历史</h2>
        <Select
          aria-label="只看一个模块"
          value={remote ?? ''}
          options={[
            { value: '', label: '全部模块' },
            ...remotes.map((each) => ({ value: each.remote, label: each.label })),
          ]}
          style={{ width: 220 }}
          onChange={(chosen) => show({ remote: chosen || undefined, page: 0 })}
        />
      </div>
      {error && <LoadFailed what="发布历史" cause={error.msg} onRetry={refetch} />}
      <Table
        rowKey={(event) => `${event.remote} ${event.step}`}
        rowClassName={(event) => (isAutomatic(event) ? 'deploy-automatic' : '')}
        size="small"
        columns={columns}
        dataSource={data?.content}
        loading={{ spinning: loading && !current, delay: 150 }}
        tableLayout="fixed"
        scroll={{ x: 1020 }}
        locale={{ emptyText: data ? '还没有记录' : ' ' }}
        pagination={{
          current: page + 1,
          pageSize: PAGE_SIZE,
          total: data?.totalElements,
          showSizeChanger: false,
          showTotal: (total) => `共 ${total} 条`,
          onChange: (chosen) => show({ remote, page: chosen - 1 }),
        }}
      />
    </section>
  );
}
