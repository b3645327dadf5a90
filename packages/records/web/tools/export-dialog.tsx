import { datedFileName } from '@qmc/contract';
import { useDownload, useSession } from '@qmc/shared/host';
import { FormDialog, Muted, optionsOf } from '@qmc/ui';
import { Checkbox, Form, Radio } from 'antd';
import type { ReactNode } from 'react';
import { leftOutOfExport, permissionOf, sensitiveFields, statusFieldOf } from '../../contract';
import type { RecordOf, RecordType } from '../../contract';
import type { ToolProps } from './list-tool';

interface Choices {
  format: 'xlsx' | 'csv';
  shownOnly: boolean;
  unmasked?: boolean;
}

/** Exports the ticked records, or else all that the list's search finds. */
export function ExportDialog<T extends RecordType>({
  api,
  list,
  columns,
  records,
  onClose,
}: ToolProps<T> & { records: RecordOf<T>[] }): ReactNode {
  const { type } = api;
  const download = useDownload();
  const mayUnmask = useSession().can(permissionOf(type, 'exportUnmasked'));
  const { sort } = list.state;
  const ticked = records.length > 0;
  const count = ticked ? records.length : (list.data?.totalElements ?? 0);
  const rows = ticked ? { ids: records.map(({ id }) => id) } : list.search;
  const [, leftOut] = leftOutOfExport(type, rows) ?? [];
  const what = leftOut
    ? `${type.label}记录（不含${String(statusFieldOf(type)?.[1].options[leftOut])}的）`
    : ` ${count} 条${type.label}记录`;
  const sensitive = sensitiveFields(type)
    .map((name) => type.fields[name]?.label)
    .join('、');
  return (
    <FormDialog<Choices>
      title={`导出${ticked ? '所选的' : list.narrowed ? '筛选出的' : '全部'}${what}`}
      edited={false}
      okText="导出"
      initialValues={{ format: 'xlsx', shownOnly: false }}
      onClose={onClose}
      onSubmit={async ({ format, shownOnly, unmasked }) => {
        const fileName = datedFileName(type.label, format);
        await download(
          api.export,
          { ...rows, sort, format, unmasked, fields: shownOnly ? [...columns.shown] : undefined },
          fileName,
        );
        return `已导出 ${fileName}`;
      }}
    >
      <Form.Item name="format" label="格式">
        <Radio.Group options={optionsOf({ xlsx: 'Excel（.xlsx）', csv: 'CSV' })} />
      </Form.Item>
      <Form.Item
        name="shownOnly"
        label="列"
        extra={api.imports && '导出的文件修改后可以再导入；请保留最后两列，系统靠它们分辨哪些格子是您改的。'}
      >
        <Radio.Group
          options={[
            { value: false, label: '全部字段' },
            { value: true, label: '列表中显示的列' },
          ]}
        />
      </Form.Item>
      {sensitive && mayUnmask && (
        <Form.Item name="unmasked" valuePropName="checked">
          <Checkbox>导出完整的{sensitive}（会记入操作日志）</Checkbox>
        </Form.Item>
      )}
      {sensitive && !mayUnmask && <Muted>{sensitive}会以 * 遮挡。</Muted>}
    </FormDialog>
  );
}
