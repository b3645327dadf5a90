import { isCoded, isRanged, MAX_KEYWORD_LENGTH, readBound, readField } from '@qmc/contract';
import type { Field, Filter } from '@qmc/contract';
import { useSession } from '@qmc/shared/host';
import { DateInput, FormDialog, grid, LinkButton, ruleOf } from '@qmc/ui';
import { Flex, Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { filterableFields } from '../../contract';
import type { RecordType } from '../../contract';
import { OptionSelect } from '../options/option-select';
import type { OptionsApi } from '../options/use-chosen-options';
import type { ToolProps } from './list-tool';

type Typed = string | string[] | { from?: string; to?: string } | undefined;

interface Values {
  by: Record<string, Typed>;
  blank: string[];
}

const ITEM = { marginBottom: 12 };

function toValues(fields: Record<string, Field>, filters: Record<string, Filter>): Values {
  const values: Values = { by: {}, blank: [] };
  for (const [name, filter] of Object.entries(filters)) {
    const field = fields[name];
    if (typeof filter === 'object' && 'blank' in filter) values.blank.push(name);
    else values.by[name] = typeof filter === 'string' && field && isCoded(field) ? [filter] : filter;
  }
  return values;
}

function toFilter(field: Field, typed: Typed): Filter | undefined {
  if (Array.isArray(typed)) return typed.length > 1 ? typed : typed[0];
  if (typeof typed !== 'object')
    return typed?.trim() ? String(readField(field, typed).value ?? typed.trim()) : undefined;
  const [from, to] = [typed.from, typed.to].map((bound) => readBound(field, bound).value ?? undefined);
  return (from ?? to) ? { from, to } : undefined;
}

function FilterItem({ api, name, field }: { api: OptionsApi; name: string; field: Field }): ReactNode {
  const { label } = field;
  if (isRanged(field)) {
    const Bound = field.type === 'date' ? DateInput : Input;
    return (
      <Form.Item label={label} style={ITEM}>
        <Flex gap={4}>
          {[
            ['from', '从'],
            ['to', '到'],
          ].map(([bound = '', word]) => (
            <Form.Item
              key={bound}
              noStyle
              name={['by', name, bound]}
              validateTrigger={[]}
              rules={ruleOf((raw) => readBound(field, raw).problem)}
            >
              <Bound aria-label={`${label}${String(word)}`} placeholder={word} />
            </Form.Item>
          ))}
        </Flex>
      </Form.Item>
    );
  }
  const isPart = (field.type === 'text' || field.type === 'name') && !field.sensitive;
  return (
    <Form.Item name={['by', name]} label={label} style={ITEM}>
      {isCoded(field) ? (
        <OptionSelect api={api} field={name} mode="multiple" maxTagCount="responsive" placeholder="不限" />
      ) : (
        <Input allowClear maxLength={MAX_KEYWORD_LENGTH} placeholder={isPart ? '包含' : '输入完整内容'} />
      )}
    </Form.Item>
  );
}

/** A filter of the right kind for every field. */
export function FiltersDialog<T extends RecordType>({ api, list, onClose }: ToolProps<T>): ReactNode {
  const fields = filterableFields(api.type, useSession().can);
  const optional = Object.entries(api.type.fields).filter(
    ([, field]) => !field.required && field.type !== 'status',
  );
  const apply = (filters: Record<string, Filter>): void => {
    list.change({ filters });
    onClose();
  };
  return (
    <FormDialog<Values>
      title="更多筛选"
      edited={false}
      okText="筛选"
      width={1000}
      initialValues={toValues(fields, list.state.filters)}
      aside={<LinkButton onClick={() => apply({})}>清除全部条件</LinkButton>}
      onClose={onClose}
      onSubmit={({ by, blank }) => {
        const filters = Object.entries(fields).flatMap(([name, field]) => {
          const filter = blank.includes(name) ? ({ blank: true } as const) : toFilter(field, by[name]);
          return filter ? [[name, filter] as const] : [];
        });
        apply(Object.fromEntries(filters));
      }}
    >
      <div style={grid(260, '0 16px')}>
        {Object.entries(fields).map(([name, field]) => (
          <FilterItem key={name} api={api} name={name} field={field} />
        ))}
        <Form.Item name="blank" label="未填写的字段" style={ITEM}>
          <Select
            mode="multiple"
            allowClear
            maxTagCount="responsive"
            placeholder="用于查找待补录的记录"
            showSearch={{ optionFilterProp: 'label' }}
            options={optional.map(([value, { label }]) => ({ value, label }))}
          />
        </Form.Item>
      </div>
    </FormDialog>
  );
}
