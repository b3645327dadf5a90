import { Form, Select } from 'antd';
import type { ReactNode } from 'react';
import { levelsOf } from '../contract';

interface Props {
  rules: Parameters<typeof levelsOf>[0] | undefined;
  /** Stands in for the levels until the scheme's `rules` are known. */
  whyEmpty: string;
  first?: boolean;
}

export function LevelField({ rules, whyEmpty, first }: Props): ReactNode {
  return (
    <Form.Item name="level" label="等级" rules={[{ required: true, message: '请选择等级' }]}>
      <Select
        autoFocus={first}
        placeholder="请选择"
        notFoundContent={whyEmpty}
        options={rules && levelsOf(rules).map((value) => ({ value, label: value }))}
      />
    </Form.Item>
  );
}
