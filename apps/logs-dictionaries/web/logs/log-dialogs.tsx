import { datedFileName, MAX_LOG_ROWS, today } from '@qmc/contract';
import { useDownload, useFeedback } from '@qmc/shared/host';
import { Callout, CheckedItem, FormDialog, Muted, optionsOf, wholeNumberOf } from '@qmc/ui';
import { Form, Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import { monthsBefore, RETENTION_FIELD, updateRetention } from '../../contract';
import type { LogApi, Retention } from '../../contract';
import type { LogList } from './use-log-list';

interface ExportProps {
  api: Pick<LogApi<unknown>, 'type' | 'export'>;
  list: LogList<unknown>;
  grouped?: boolean;
  onClose: () => void;
}

export function ExportDialog({ api, list, grouped, onClose }: ExportProps): ReactNode {
  const { label } = api.type;
  const download = useDownload();
  const { keyword, filters, sort } = list.state;
  const count = grouped || !list.current ? undefined : list.data?.totalElements;
  const tooMany = count !== undefined && count > MAX_LOG_ROWS;
  return (
    <FormDialog<{ format: 'xlsx' | 'csv' }>
      title={`导出${list.narrowed ? '筛选出的' : '全部'}${count === undefined || tooMany ? '' : ` ${count} 条`}${label}`}
      okText="导出"
      disabled={tooMany}
      edited={false}
      initialValues={{ format: 'xlsx' }}
      onClose={onClose}
      onSubmit={async ({ format }) => {
        const fileName = datedFileName(label, format);
        await download(api.export, { keyword, filters, sort: grouped ? [] : sort, format }, fileName);
        return `已导出 ${fileName}`;
      }}
    >
      {tooMany && <Callout type="warning">条数超过上限，请缩小日期范围后分批导出</Callout>}
      <Form.Item name="format" label="格式">
        <Radio.Group options={optionsOf({ xlsx: 'Excel（.xlsx）', csv: 'CSV' })} />
      </Form.Item>
      <Muted>
        {grouped && '异常每发生一次占一行。'}一次最多导出 {MAX_LOG_ROWS} 条，导出会记入操作日志。
      </Muted>
    </FormDialog>
  );
}

interface RetentionProps {
  retention: Retention;
  onClose: () => void;
}

export function RetentionDialog({ retention, onClose }: RetentionProps): ReactNode {
  const { confirm } = useFeedback();
  const { min, max } = RETENTION_FIELD;
  return (
    <FormDialog<{ months: string }>
      title="日志保留期限"
      initialValues={{ months: String(retention.months) }}
      onClose={onClose}
      onSubmit={async (typed, call) => {
        const months = wholeNumberOf(typed.months);
        const question = {
          title: `缩短为 ${months} 个月？`,
          content: `${monthsBefore(today(), months)} 之前的日志会在一小时内永久删除。如需留存，请先导出。`,
          okText: '缩短',
          danger: true,
        };
        if (months < retention.months && !(await confirm(question))) return undefined;
        await call(updateRetention, { months });
        return `日志将保留 ${months} 个月`;
      }}
    >
      <CheckedItem
        name="months"
        field={RETENTION_FIELD}
        validateTrigger={[]}
        extra={`${min} 到 ${max} 个月，对登录、操作和异常日志都生效。现在保留 ${retention.keptFrom} 以来的日志。`}
      >
        <Input autoFocus inputMode="numeric" suffix="个月" />
      </CheckedItem>
    </FormDialog>
  );
}
