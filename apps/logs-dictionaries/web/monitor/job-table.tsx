import { formatInstant } from '@qmc/contract';
import type { JobState, Tone } from '@qmc/contract';
import { useSession } from '@qmc/shared/host';
import { DataTable, Muted, RowActions, Status, useWrite } from '@qmc/ui';
import type { Column, DataTableProps } from '@qmc/ui';
import type { ReactNode } from 'react';
import { jobCancel, jobRetry, MANAGE_PERMISSION } from '../../contract';
import type { Job } from '../../contract';

const STATES: Record<JobState, [string, Tone]> = {
  queued: ['排队中', 'default'],
  running: ['进行中', 'processing'],
  cancelling: ['正在取消', 'warning'],
  interrupted: ['已中断', 'warning'],
  failed: ['失败', 'error'],
  cancelled: ['已取消', 'default'],
  done: ['已完成', 'success'],
};

const timeOf = (instant: string | null): ReactNode => (instant ? formatInstant(instant) : <Muted>—</Muted>);

const COLUMNS: Column<Job>[] = [
  { title: '任务', dataIndex: 'label', width: 140 },
  { title: '发起人', dataIndex: 'owner', width: 180, ellipsis: true },
  { title: '发起时间', width: 170, cell: ({ queuedAt }) => timeOf(queuedAt) },
  { title: '结束时间', width: 170, cell: ({ endedAt }) => timeOf(endedAt) },
  {
    title: '状态',
    cell: ({ state, attempts, error }) => (
      <>
        <Status of={STATES} value={state} />{' '}
        <Muted>{error ?? (attempts > 1 && `第 ${attempts} 次尝试`)}</Muted>
      </>
    ),
  },
];

export function JobTable(table: Omit<DataTableProps<Job>, 'columns'>): ReactNode {
  const { can } = useSession();
  const { write } = useWrite();
  const retry = ({ id }: Job): void => write(jobRetry, { id }, { done: '已重新排队，将从停下的地方继续' });
  const cancel = ({ id, label, owner }: Job): void => {
    const ask = {
      title: `取消${owner}发起的“${label}”？`,
      content: '任务会停下，已经做完的部分不会撤销。',
      okText: '取消任务',
      danger: true,
    };
    write(jobCancel, { id }, { ask });
  };
  const actions: Column<Job> = {
    title: '操作',
    width: 100,
    fixed: 'end',
    cell: (job) => (
      <RowActions
        of={job.label}
        actions={[
          job.mayRetry && { label: '重试', run: () => retry(job) },
          job.mayCancel && { label: '取消', danger: true, run: () => cancel(job) },
        ]}
      />
    ),
  };
  return (
    <DataTable
      {...table}
      what="后台任务"
      columns={can(MANAGE_PERMISSION) ? [...COLUMNS, actions] : COLUMNS}
    />
  );
}
