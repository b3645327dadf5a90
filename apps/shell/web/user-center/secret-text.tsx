import { Button, Typography } from 'antd';
import type { ReactNode } from 'react';
import './secrets.css';

/** Something to be taken elsewhere. antd's copying also works over plain HTTP, which has no clipboard API. */
export function SecretText({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <div className="secret-text" role="group" aria-label={label}>
      <code>{text}</code>
      <Typography.Text copyable={{ text, icon: ['复制', '已复制'], tooltips: false }} />
    </div>
  );
}

/** It appears where the last button was, so the second half of a double click must not dismiss the secret. */
export function SavedButton({ onSaved }: { onSaved: () => void }): ReactNode {
  return (
    <Button type="primary" onClick={({ detail }) => detail < 2 && onSaved()}>
      我已保存
    </Button>
  );
}
