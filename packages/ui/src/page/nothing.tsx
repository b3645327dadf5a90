import { Empty } from 'antd';
import type { ReactNode } from 'react';

/** Stands where there is nothing to show. `text` says what to do about it. */
export function Nothing({ text, children }: { text: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <Empty
      image={Empty.PRESENTED_IMAGE_SIMPLE}
      description={text}
      style={{ whiteSpace: 'normal' }}
      children={children}
    />
  );
}
