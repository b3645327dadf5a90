import { readField } from '@qmc/contract';
import type { Field } from '@qmc/contract';
import { valueOf } from '@qmc/records/contract';
import { CheckedItem, FormDialog, optionsOf } from '@qmc/ui';
import { Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import { policyFields, updateDuesPolicy } from '../../contract';
import type { DuesPolicy } from '../../contract';

export function PolicyDialog({ policy, onClose }: { policy: DuesPolicy; onClose: () => void }): ReactNode {
  const fields = Object.entries<Field>(policyFields);
  return (
    <FormDialog<DuesPolicy>
      title="缴费规则"
      intro="请按协会的章程和会费管理办法填写。已开出的账单不变。"
      twoColumns
      initialValues={policy}
      onSubmit={async (typed, call) => {
        const values = fields.map(([name, field]) => [name, readField(field, valueOf(typed, name)).value]);
        await call(updateDuesPolicy, Object.fromEntries(values) as DuesPolicy);
        return '已保存缴费规则';
      }}
      onClose={onClose}
    >
      {fields.map(([name, field]) => (
        <CheckedItem
          key={name}
          name={name}
          field={field}
          style={field.type === 'text' ? { gridColumn: '1 / -1' } : undefined}
        >
          {field.type === 'choice' ? (
            <Radio.Group options={optionsOf(field.options)} />
          ) : 'multiline' in field ? (
            <Input.TextArea rows={3} placeholder={field.hint} />
          ) : (
            <Input />
          )}
        </CheckedItem>
      ))}
    </FormDialog>
  );
}
