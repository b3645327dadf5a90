import { FormDialog, grid, LinkButton } from '@qmc/ui';
import { Checkbox, Form } from 'antd';
import type { ReactNode } from 'react';
import type { RecordType } from '../../contract';
import type { ToolProps } from './list-tool';

export function ColumnsDialog<T extends RecordType>({
  api: { type },
  columns,
  onClose,
}: ToolProps<T>): ReactNode {
  const choose = (names: string[]): void => {
    columns.choose(names);
    onClose();
  };
  // The title opens the record, so it stays.
  const options = Object.entries(type.fields).map(([value, { label }]) => ({
    value,
    label,
    disabled: value === type.title,
  }));
  return (
    <FormDialog<{ names: string[] }>
      title="列设置"
      edited={false}
      okText="确定"
      initialValues={{ names: [...new Set([...columns.shown, type.title])] }}
      aside={<LinkButton onClick={() => choose([])}>恢复默认</LinkButton>}
      onClose={onClose}
      onSubmit={({ names }) =>
        choose([...new Set([...columns.shown, ...names])].filter((name) => names.includes(name)))
      }
    >
      <Form.Item name="names" extra="新勾选的列排在最后。">
        <Checkbox.Group options={options} style={{ ...grid(150, 8), margin: '8px 0' }} />
      </Form.Item>
    </FormDialog>
  );
}
