import { CheckedItem, LinkButton } from '@qmc/ui';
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
              <CheckedItem
                name={[name, 'name']}
                validateTrigger={[]}
                field={item}
                style={{ flex: 1, marginBottom: 8 }}
                label={null}
              >
                <Input autoFocus aria-label={item.label} placeholder="如：出差补助（3 天）" />
              </CheckedItem>
              <CheckedItem
                name={[name, 'amount']}
                validateTrigger={[]}
                field={amount}
                style={{ width: 'min(200px, 28%)', marginBottom: 8 }}
                label={null}
              >
                <Input aria-label={amount.label} placeholder="金额" inputMode="decimal" />
              </CheckedItem>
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
