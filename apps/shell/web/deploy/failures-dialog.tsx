import { formatMinute } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { DataTable, Dialog, LinkButton, Muted } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import type { ReactNode } from 'react';
import { listReleaseFailures } from '../../contract/release-operations';
import { RELEASE_FAILURES } from '../../contract/release-reports';
import type { ReleaseSummary } from '../../contract/releases';
import { noted } from './noted';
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
  const query = useQuery(listReleaseFailures, { remote, version }, { quiet: true });
  const columns: Column<OutputOf<typeof listReleaseFailures>[number]>[] = [
    { title: '用户', width: 130, cell: ({ name, login }) => noted(name, login) },
    { title: '最近一次', width: 140, cell: ({ at, count }) => noted(formatMinute(at), `共 ${count} 次`) },
    {
      title: '页面',
      width: 130,
      cell: ({ screen }) => pages.find((page) => page.screen === screen)?.name ?? screen,
    },
    { title: '故障', cell: ({ kind, message }) => noted(labelIn(RELEASE_FAILURES, kind), message) },
    {
      title: '已改用',
      width: 180,
      cell: ({ recoveredOn }) => recoveredOn ?? <Muted>未恢复</Muted>,
    },
  ];
  return (
    <Dialog title={`“${label}”${version} 的故障`} width={960} onCancel={onClose}>
      <DataTable
        query={query}
        what="故障记录"
        empty="没有用户遇到故障"
        pageSize={8}
        className="deploy-table"
        rowKey="login"
        size="small"
        columns={columns}
        rows={query.data}
      />
    </Dialog>
  );
}
