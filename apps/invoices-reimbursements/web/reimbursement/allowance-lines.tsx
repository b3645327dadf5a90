import { readField } from '@qmc/contract';
import { LinkButton, ruleOf } from '@qmc/ui';
import { Flex, Form, Input, Tag } from 'antd';
import type { ReactNode } from 'react';
import { ALLOWANCE_FIELDS, MAX_ALLOWANCES } from '../../contract';

const { name: item, amount } = ALLOWANCE_FIELDS;

export function AllowanceLines(): ReactNode {
  return (
    <Form.List name="allowances">
      {(lines, { add, remove }) => (
        <div style={{ margin: '-12px 0 12px' }}>
          {lines.map(({ key, name }) => (
            <Flex key={key} gap={8} align="baseline">
              <Tag>无票</Tag>
              <Form.Item
                name={[name, 'name']}
                validateTrigger={[]}
                rules={ruleOf((raw) => readField(item, raw).problem)}
                style={{ flex: 1, marginBottom: 8 }}
              >
                <Input autoFocus aria-label={item.label} placeholder="如：出差补助（3 天）" />
              </Form.Item>
              <Form.Item
                name={[name, 'amount']}
                validateTrigger={[]}
                rules={ruleOf((raw) => readField(amount, raw).problem)}
                style={{ width: 200, marginBottom: 8 }}
              >
                <Input aria-label={amount.label} placeholder="金额" inputMode="decimal" />
              </Form.Item>
              <LinkButton danger aria-label={`删除第 ${name + 1} 项补助`} onClick={() => remove(name)}>
                删除
              </LinkButton>
            </Flex>
          ))}
          {lines.length < MAX_ALLOWANCES && (
            <LinkButton onClick={() => add({})}>添加没有发票的补助</LinkButton>
          )}
        </div>
      )}
    </Form.List>
  );
}
