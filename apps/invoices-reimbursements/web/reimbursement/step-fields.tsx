import { readField } from '@qmc/contract';
import { DateInput, OptionSelect, ruleOf } from '@qmc/ui';
import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { PAYMENT_FIELDS, reimbursementApi } from '../../contract';

const { paidOn, voucherNumber } = PAYMENT_FIELDS;

export function PaymentFields(): ReactNode {
  return (
    <>
      <Form.Item
        name="paidOn"
        label={paidOn.label}
        required
        validateTrigger={[]}
        rules={ruleOf((raw) => readField({ ...paidOn, required: true }, raw).problem)}
      >
        <DateInput notFuture />
      </Form.Item>
      <Form.Item
        name="voucherNumber"
        label={voucherNumber.label}
        rules={ruleOf((raw) => readField(voucherNumber, raw).problem)}
      >
        <Input autoFocus placeholder="选填" />
      </Form.Item>
    </>
  );
}

export function ApproverField(): ReactNode {
  return (
    <Form.Item name="approverId" label="改派给">
      <OptionSelect
        api={reimbursementApi}
        field="approverId"
        autoFocus
        placeholder="留空则按部门现在的设置"
      />
    </Form.Item>
  );
}
