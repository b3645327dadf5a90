import { WarningOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Problem } from './problem';

export function StartFailed({ cause }: { cause: string }): ReactNode {
  return (
    <Problem role="alert" icon={<WarningOutlined aria-hidden />} title="暂时无法进入系统" text={cause}>
      <Button type="primary" autoInsertSpace={false} onClick={() => location.reload()}>
        重试
      </Button>
    </Problem>
  );
}
