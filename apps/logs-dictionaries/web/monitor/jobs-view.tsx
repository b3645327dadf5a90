import { useTab } from '@qmc/shared/host';
import { Panel, usePageNumber } from '@qmc/ui';
import { Radio } from 'antd';
import type { ReactNode } from 'react';
import { JOB_GROUPS, jobList } from '../../contract';
import type { JobGroup } from '../../contract';
import { HistoryCharts } from './history-charts';
import type { Chart } from './history-charts';
import { JobTable } from './job-table';
import { COUNT } from './units';
import { useWatched } from './use-watched';
import type { ViewProps } from './view';

const PAGE_SIZE = 10;
const GROUPS: Record<JobGroup, string> = {
  unfinished: '未结束',
  failed: '失败',
  cancelled: '已取消',
  done: '已完成',
};
const CHARTS: Chart[] = [
  { title: '未结束的任务', unit: COUNT, series: (all) => [{ name: '个数', values: all.pendingJobs }] },
];

export function JobsView({ period }: ViewProps): ReactNode {
  const { search, setSearch } = useTab();
  const params = new URLSearchParams(search);
  const group = JOB_GROUPS.find((each) => each === params.get('group'));
  const [page, setPage] = usePageNumber();
  const paging = { page: page - 1, size: PAGE_SIZE };
  const query = useWatched(jobList, { group, ...paging }, 3);
  const { data } = query;

  function choose(chosen: string): void {
    params.delete('page');
    params.set('group', chosen);
    setSearch(`?${params.toString()}`);
  }

  return (
    <>
      <Panel style={{ paddingBlock: 12 }}>
        <Radio.Group
          aria-label="任务状态"
          optionType="button"
          value={group ?? 'all'}
          options={[
            { value: 'all', label: '全部' },
            ...JOB_GROUPS.map((value) => ({ value, label: `${GROUPS[value]} ${data?.counts[value] ?? ''}` })),
          ]}
          onChange={({ target }) => choose(target.value as string)}
          style={{ marginBottom: 12 }}
        />
        <JobTable
          query={{ ...query, ...paging, setPage: (to) => setPage(to + 1) }}
          empty={group ? `没有${GROUPS[group]}的任务` : '还没有任务。导入、群发和备份在后台运行，会列在这里'}
          pagination={{ hideOnSinglePage: page === 1 }}
        />
      </Panel>
      <HistoryCharts period={period} charts={CHARTS} />
    </>
  );
}
