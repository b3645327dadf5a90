import { Form, Select } from 'antd';
import type { ReactNode } from 'react';

interface Props {
  levels: readonly string[] | undefined;
  /** Stands in for the levels until they are known. */
  whyEmpty: string;
  first?: boolean;
}

export function LevelField({ levels, whyEmpty, first }: Props): ReactNode {
  return (
    <Form.Item name="level" label="等级" rules={[{ required: true, message: '请选择等级' }]}>
      <Select
        autoFocus={first}
        placeholder="请选择"
        notFoundContent={whyEmpty}
        options={levels?.map((value) => ({ value, label: value }))}
      />
    </Form.Item>
  );
}
