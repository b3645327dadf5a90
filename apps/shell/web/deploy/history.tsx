import { formatDate } from '@qmc/contract';
import { DataTable, usePage } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Select } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { listReleaseHistory } from '../../contract/release-operations';
import { RELEASE_EVENTS } from '../../contract/releases';
import type { ReleaseEvent, RemoteState } from '../../contract/releases';
import { noted } from './noted';
import { isAutomatic, labelIn, versionsOf } from './wording';

const PAGE_SIZE = 10;

interface Props {
  remotes: readonly RemoteState[];
  /** The remote to show until the user chooses another; otherwise all. */
  first: string | undefined;
}

export function History({ remotes, first }: Props): ReactNode {
  const [remote, show] = useState(first);
  const query = usePage(listReleaseHistory, { remote, size: PAGE_SIZE });
  const columns: Column<ReleaseEvent>[] = [
    { title: '时间', width: 156, cell: ({ at }) => formatDate(at) },
    {
      title: '模块',
      width: 150,
      cell: (event) => remotes.find((each) => each.remote === event.remote)?.label ?? event.remote,
    },
    {
      title: '操作',
      width: 104,
      cell: (event) => {
        const label = labelIn(RELEASE_EVENTS, event.kind);
        return isAutomatic(event) ? <strong className="deploy-wrong">{label}</strong> : label;
      },
    },
    { title: '版本', width: 290, cell: (event) => versionsOf(event) },
    {
      title: '操作人',
      width: 130,
      cell: ({ actorLogin, tokenName }) =>
        noted(actorLogin === '(system)' ? '系统' : actorLogin, tokenName && `令牌 ${tokenName}`),
    },
    { title: '原因或范围', dataIndex: 'detail' },
  ];
  return (
    <section className="surface" aria-label="发布历史">
      <div className="card-heading">
        <h2>发布历史</h2>
        <Select
          aria-label="只看一个模块"
          value={remote ?? ''}
          options={[
            { value: '', label: '全部模块' },
            ...remotes.map((each) => ({ value: each.remote, label: each.label })),
          ]}
          style={{ width: 220 }}
          onChange={(chosen) => show(chosen || undefined)}
        />
      </div>
      <DataTable
        query={query}
        what="发布历史"
        rowKey={(event) => `${event.remote} ${event.step}`}
        rowClassName={(event) => (isAutomatic(event) ? 'deploy-automatic' : '')}
        size="small"
        columns={columns}
      />
    </section>
  );
}
