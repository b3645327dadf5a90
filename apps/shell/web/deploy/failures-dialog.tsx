import { formatMinute } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { Dialog, LinkButton, LoadFailed, Muted } from '@qmc/ui';
import { Button, Table } from 'antd';
import type { TableColumnType } from 'antd';
import type { ReactNode } from 'react';
import { RELEASE_FAILURES } from '../../contract/release-reports';
import { listReleaseFailures } from '../../contract/release-operations';
import type { ReleaseSummary } from '../../contract/releases';
import type { RemoteProps, TaskProps } from './task';
import { labelIn } from './wording';

export function FailedUsers({
  remote,
  release: { version, failedUsers },
  onTask,
}: RemoteProps & { release: ReleaseSummary }): ReactNode {
  if (failedUsers === 0) return null;
  return (
    <LinkButton danger onClick={() => onTask({ kind: 'failures', remote, version })}>
      {failedUsers} 人遇到故障
    </LinkButton>
  );
}

export function FailuresDialog({ remote: { remote, label, pages }, version, onClose }: TaskProps): ReactNode {
  const { data, error, refetch } = useQuery(listReleaseFailures, { remote, version }, { quiet: true });
  const columns: TableColumnType<OutputOf<typeof listReleaseFailures>[number]>[] = [
    {
      title: '用户',
      width: 130,
      render: (_value, { name, login }) => (
        <>
          {name}
          <small>{login}</small>
        </>
      ),
    },
    {
      title: '最近一次',
      width: 140,
      render: (_value, { at, count }) => (
        <>
          {formatMinute(at)}
          <small>共 {count} 次</small>
        </>
      ),
    },
    {
      title: '页面',
      width: 130,
      render: (_value, { screen }) => pages.find((page) => page.screen === screen)?.name ?? screen,
    },
    {
      title: '故障',
      render: (_value, { kind, message }) => (
        <>
          {labelIn(RELEASE_FAILURES, kind)}
          <small>{message}</small>
        </>
      ),
    },
    {
      title: '已改用',
      width: 180,
      render: (_value, { recoveredOn }) => recoveredOn ?? <Muted>未恢复</Muted>,
    },
  ];
  return (
    <Dialog
      title={`“${label}”${version} 的故障`}
      width={960}
      onCancel={onClose}
      footer={<Button onClick={onClose}>关闭</Button>}
    >
      {error && <LoadFailed what="故障记录" cause={error.msg} onRetry={refetch} />}
      <Table
        className="deploy-table"
        rowKey="login"
        size="small"
        columns={columns}
        dataSource={data}
        loading={!data && !error}
        tableLayout="fixed"
        scroll={{ x: 820 }}
        locale={{ emptyText: data ? '没有用户遇到故障' : ' ' }}
        pagination={{ pageSize: 8, hideOnSinglePage: true, showSizeChanger: false }}
      />
    </Dialog>
  );
}
