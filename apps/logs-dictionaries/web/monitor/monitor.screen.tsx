import { LoadFailed, Panel, useParameter, Waiting } from '@qmc/ui';
import { Flex, Radio } from 'antd';
import type { ReactNode } from 'react';
import { monitorStatus, PERIODS } from '../../contract';
import type { Period } from '../../contract';
import { CachesView } from './caches-view';
import { DatabaseView } from './database-view';
import { InstancesView } from './instances-view';
import { JobsView } from './jobs-view';
import { useWatched } from './use-watched';

const VIEWS = [
  { value: 'instances', label: '进程与磁盘', View: InstancesView },
  { value: 'database', label: '数据库', View: DatabaseView },
  { value: 'caches', label: '缓存', View: CachesView },
  { value: 'jobs', label: '后台任务', View: JobsView },
] as const;

const PERIOD_OPTIONS = Object.entries(PERIODS).map(([value, { label }]) => ({
  value: value as Period,
  label,
}));

export default function Monitor(): ReactNode {
  const [viewName, setView] = useParameter('view');
  const [periodName, setPeriod] = useParameter('period');
  const { value: view, View } = VIEWS.find(({ value }) => value === viewName) ?? VIEWS[0];
  const period = PERIOD_OPTIONS.find(({ value }) => value === periodName)?.value ?? 'hour';
  const { data, error, refetch } = useWatched(monitorStatus, {});
  return (
    <Flex vertical gap={12}>
      <Panel style={{ paddingBlock: 12 }}>
        <Flex wrap gap={8} justify="space-between">
          <Radio.Group
            aria-label="监控内容"
            optionType="button"
            options={VIEWS.map(({ value, label }) => ({ value, label }))}
            value={view}
            onChange={({ target }) => setView(target.value as string)}
          />
          <Flex gap={8} align="center">
            图表范围
            <Radio.Group
              aria-label="图表范围"
              optionType="button"
              options={PERIOD_OPTIONS}
              value={period}
              onChange={({ target }) => setPeriod(target.value as string)}
            />
          </Flex>
        </Flex>
      </Panel>
      {error && <LoadFailed what="监控" cause={error.msg} onRetry={refetch} />}
      {data && <View status={data} period={period} />}
      {!data && !error && <Waiting label="正在加载监控" />}
    </Flex>
  );
}
