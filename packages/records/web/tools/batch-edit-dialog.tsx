import { holdsMany } from '@qmc/contract';
import { FormDialog } from '@qmc/ui';
import { Form } from 'antd';
import type { ReactNode } from 'react';
import { fieldOf, versionsOf } from '../../contract';
import type { RecordOf, RecordType, Values } from '../../contract';
import { CodeInput } from '../options/code-input';
import { namesOf, titlesOf } from '../values/names';
import { batchFields } from './batch-fields';
import type { ToolProps } from './list-tool';

export function BatchEditDialog<T extends RecordType>({
  api,
  records,
  onClose,
}: ToolProps<T> & { records: RecordOf<T>[] }): ReactNode {
  const { type } = api;
  return (
    <FormDialog<Record<string, string | undefined>>
      title={`批量修改${namesOf(type, records)}`}
      onClose={onClose}
      onDone={() => onClose(true)}
      onSubmit={async (values, call) => {
        const batch = { records: versionsOf(records), values: values as Partial<Values<T>> };
        const { count } = await call(api.updateMany, batch);
        return count > 0 ? `已修改 ${count} 条${type.label}记录` : '没有需要修改的内容';
      }}
    >
      <p>{titlesOf(type, records)}</p>
      {batchFields(type).map((name) => (
        <Form.Item
          key={name}
          name={name}
          label={fieldOf(type, name).label}
          extra={holdsMany(fieldOf(type, name)) && '会替换原有的选择'}
        >
          <CodeInput api={api} field={name} placeholder="不修改" />
        </Form.Item>
      ))}
    </FormDialog>
  );
}
