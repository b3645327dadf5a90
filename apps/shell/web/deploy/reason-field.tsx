import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { MAX_REASON_LENGTH } from '../../contract/releases';

export interface WithReason {
  reason?: string;
}

export function ReasonField(): ReactNode {
  return (
    <Form.Item
      name="reason"
      label="原因（选填）"
      // Text pasted from a table brings tabs, which the server refuses.
      normalize={(text: string) => text.replace(/\p{Cc}/gu, ' ')}
      rules={[{ max: MAX_REASON_LENGTH, message: `原因最多 ${MAX_REASON_LENGTH} 个字` }]}
    >
      <Input autoFocus placeholder="会记入发布历史，并通知其他运维人员" />
    </Form.Item>
  );
}
