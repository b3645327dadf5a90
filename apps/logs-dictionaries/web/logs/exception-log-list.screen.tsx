import { deviceOf, formatInstant } from '@qmc/contract';
import { Facts } from '@qmc/ui';
import type { FactLine } from '@qmc/ui';
import { theme } from 'antd';
import type { ReactNode } from 'react';
import { exceptionCause, exceptionLogApi, listCauses } from '../../contract';
import type { Cause, Occurrence } from '../../contract';
import { Heading, originFacts } from './entry-drawer';
import { LogPage } from './log-page';
import { textColumn, timeColumn } from './log-table';
import type { LogColumn } from './log-table';
import { Occurrences } from './occurrences';
import { useLogList } from './use-log-list';

const COLUMNS: LogColumn<Cause>[] = [
  textColumn('错误', undefined, ({ message }) => message),
  textColumn('来源', 80, ({ labels }) => labels.source),
  textColumn('位置', 220, ({ place }) => place),
  { title: '次数', key: 'count', dataIndex: 'count', width: 76, align: 'right', sorter: true },
  timeColumn('最近一次', 'updatedAt'),
  {
    ...textColumn<Cause>('第一次', 160, ({ firstAt }) => formatInstant(firstAt)),
    key: 'createdAt',
    sorter: true,
  },
];

function Exception({ entry }: { entry: Occurrence & { stack: string } }): ReactNode {
  const { token } = theme.useToken();
  const { message, labels, place, remote, release, createdAt, userAgent, stack, causeId } = entry;
  const module: FactLine[] = remote ? [['模块', [remote, release].filter(Boolean).join('，版本 ')]] : [];
  const code = { margin: 0, padding: 12, maxHeight: 200, overflow: 'auto', fontSize: token.fontSizeSM };
  return (
    <>
      <Facts
        facts={[
          ['错误', message],
          ['位置', `${labels.source}：${place}`],
          ...module,
          ['时间', formatInstant(createdAt)],
          ...originFacts(entry),
          ['设备', userAgent && deviceOf(userAgent)],
        ]}
      />
      {stack && (
        <>
          <Heading>最近一次的调用栈</Heading>
          <pre tabIndex={0} style={{ ...code, background: token.colorFillTertiary }}>
            {stack}
          </pre>
        </>
      )}
      <Heading>同一原因的每次发生</Heading>
      <Occurrences key={causeId} causeId={causeId} />
    </>
  );
}

export default function ExceptionLogList(): ReactNode {
  return (
    <LogPage
      grouped
      api={exceptionLogApi}
      list={useLogList(exceptionCause, listCauses)}
      searchHint="请求编号、错误或模块"
      filters={['source', 'createdBy']}
      columns={COLUMNS}
      nameOf={({ message }) => message}
      drawer={{ width: 860, Detail: Exception }}
    />
  );
}
