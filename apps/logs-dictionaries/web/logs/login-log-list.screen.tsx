import { deviceOf, formatInstant } from '@qmc/contract';
import { FieldText } from '@qmc/records/web';
import { Facts } from '@qmc/ui';
import type { ReactNode } from 'react';
import { loginLog, loginLogApi } from '../../contract';
import type { LoginEntry } from '../../contract';
import { originFacts } from './entry-drawer';
import { LogPage } from './log-page';
import { outcomeColumn, textColumn, timeColumn } from './log-table';
import type { LogColumn } from './log-table';
import { useLogList } from './use-log-list';

const COLUMNS: LogColumn<LoginEntry>[] = [
  timeColumn(),
  textColumn('用户名', 100, ({ login }) => login),
  textColumn('姓名', 90, ({ accountName }) => accountName),
  textColumn('单位', 100, ({ unitName }) => unitName),
  outcomeColumn(loginLog),
  textColumn('事件', 136, ({ labels }) => labels.event),
  textColumn('IP 地址', 130, ({ address }) => address),
  textColumn('设备', 150, ({ userAgent }) => userAgent && deviceOf(userAgent)),
];

function Login({ entry }: { entry: LoginEntry }): ReactNode {
  const { createdAt, labels, userAgent } = entry;
  return (
    <Facts
      facts={[
        ['时间', formatInstant(createdAt)],
        ['结果', <FieldText type={loginLog} record={entry} name="outcome" />],
        ['事件', labels.event],
        ...originFacts(entry),
        ['设备', userAgent && deviceOf(userAgent)],
        ['浏览器标识', userAgent],
      ]}
    />
  );
}

export default function LoginLogList(): ReactNode {
  return (
    <LogPage
      api={loginLogApi}
      list={useLogList(loginLog, loginLogApi.selectList)}
      searchHint="用户名、姓名或 IP 地址"
      filters={['createdBy', 'outcome', 'event']}
      columns={COLUMNS}
      nameOf={({ login, labels }) => `${login} ${labels.event}`}
      drawer={{ width: 560, Detail: Login }}
    />
  );
}
