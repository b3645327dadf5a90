import { Button } from 'antd';
import type { ButtonProps } from 'antd';
import type { ReactNode } from 'react';

/** An action as a word, taking no more room than its text. */
export function LinkButton({ style, ...button }: ButtonProps): ReactNode {
  return <Button type="link" style={{ padding: 0, height: 'auto', border: 0, ...style }} {...button} />;
}
