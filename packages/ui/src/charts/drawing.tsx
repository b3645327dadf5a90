import { theme } from 'antd';
import type { ReactNode } from 'react';
import { FONT_PX } from './scale';
import { useWidth } from './use-width';

/** Fills its container's width. Colours and fonts are attributes, so that a copy of the SVG looks the same. */
export function Drawing({
  label,
  height,
  children,
}: {
  label: string;
  height: number;
  children: (width: number) => ReactNode;
}): ReactNode {
  const { token } = theme.useToken();
  const [watch, width] = useWidth();
  return (
    <div ref={watch} style={{ position: 'relative', height }}>
      {width > 0 && (
        <svg
          role="group"
          aria-label={label}
          width={width}
          height={height}
          fontSize={FONT_PX}
          fontFamily={token.fontFamily}
          fill={token.colorText}
          // Out of the flow, or it would keep its container from shrinking.
          style={{ position: 'absolute', overflow: 'visible' }}
        >
          {children(width)}
        </svg>
      )}
    </div>
  );
}
