import { formatInstant } from '@qmc/contract';
import { FieldText } from '@qmc/records/web';
import { Facts } from '@qmc/ui';
import type { ReactNode } from 'react';
import { actorOf, operationLog, operationLogApi } from '../../contract';
import type { OperationEntry } from '../../contract';
import { originFacts, Traced } from './entry-drawer';
import { LogPage } from './log-page';
import { outcomeColumn, textColumn, timeColumn } from './log-table';
import type { LogColumn } from './log-table';
import { OperationChanges } from './operation-changes';
import { useLogList } from './use-log-list';

const durationOf = ({ durationMs }: OperationEntry): string | null =>
  durationMs === null ? null : `${durationMs} ms`;

const COLUMNS: LogColumn<OperationEntry>[] = [
  timeColumn(),
  textColumn('用户', 165, actorOf),
  textColumn('对象', 100, ({ labels }) => labels.resource),
  textColumn('内容', undefined, ({ summary }) => summary),
  outcomeColumn(operationLog),
  textColumn('IP 地址', 124, ({ address }) => address),
  { ...textColumn<OperationEntry>('耗时', 76, durationOf), align: 'right' },
];

function Operation({ entry }: { entry: OperationEntry }): ReactNode {
  const { id, createdAt, summary, labels, recordId } = entry;
  return (
    <>
      <Facts
        facts={[
          ['内容', summary],
          ['结果', <FieldText type={operationLog} record={entry} name="outcome" />],
          ['时间', formatInstant(createdAt)],
          ['操作', labels.action],
          [
            '对象',
            <Traced field="recordId" value={recordId}>
              {labels.resource}
            </Traced>,
          ],
          ...originFacts(entry),
          ['耗时', durationOf(entry)],
          ['API 令牌', entry.tokenName],
        ]}
      />
      {entry.outcome === 'done' && <OperationChanges key={id} id={id} recordId={recordId} />}
    </>
  );
}

export default function OperationLogList(): ReactNode {
  return (
    <LogPage
      api={operationLogApi}
      list={useLogList(operationLog, operationLogApi.selectList)}
      searchHint="内容、用户或请求编号"
      filters={['createdBy', 'resource', 'outcome']}
      columns={COLUMNS}
      nameOf={({ summary }) => summary}
      drawer={{ width: 720, Detail: Operation }}
    />
  );
}
