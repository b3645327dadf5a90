import type { ComponentProps, ReactNode } from 'react';

const WORD = {
  padding: 0,
  border: 0,
  background: 'none',
  font: 'inherit',
  whiteSpace: 'nowrap',
  cursor: 'pointer',
} as const;

interface Props extends ComponentProps<'button'> {
  danger?: boolean;
}

/** An action as a word. A list draws sixty, and antd's button is slow to mount. */
export function LinkButton({ danger, style, className = '', ...button }: Props): ReactNode {
  const color = `var(--ant-color-${danger ? 'error' : 'link'})`;
  return (
    <button
      type="button"
      className={`link-button ${className}`}
      style={{ ...WORD, color, ...style }}
      {...button}
    />
  );
}
