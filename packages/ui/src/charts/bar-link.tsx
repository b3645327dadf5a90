import { theme } from 'antd';
import { useState } from 'react';
import type { MouseEvent, ReactNode } from 'react';

export interface Bar {
  label: string;
  /** Stands under a column, where the label would be too long. */
  shortLabel?: string;
  /** What the bar's length stands for. Below 0 it has none. */
  value: number;
  /** The value in full, with its unit. */
  text: string;
  /** The page that shows what the bar counts. */
  address?: string;
}

export interface BarsProps {
  /** Names the chart to a screen reader. */
  label: string;
  bars: readonly Bar[];
  /** Opens a bar's address without loading the page again. */
  onOpen?: (address: string) => void;
}

/** A bar's whole row or column is a real link, so that it can be reached from the keyboard, or opened in a new window. */
export function BarLink({
  bar: { label, text, address },
  area,
  onOpen,
  children,
}: Pick<BarsProps, 'onOpen'> & {
  bar: Bar;
  area: { x: number; y: number; width: number; height: number };
  children: ReactNode;
}): ReactNode {
  const { token } = theme.useToken();
  const [isPointed, setPointed] = useState(false);
  const name = `${label}：${text}`;
  const picture = (
    <g role="img" aria-label={name}>
      <title>{name}</title>
      <rect {...area} rx={token.borderRadius} fill={isPointed ? token.colorFillTertiary : 'transparent'} />
      {children}
    </g>
  );
  if (!address) return picture;
  const onClick = (event: MouseEvent): void => {
    if (!onOpen || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    setPointed(false);
    onOpen(address);
  };
  return (
    <a
      href={address}
      onClick={onClick}
      onPointerEnter={() => setPointed(true)}
      onPointerLeave={() => setPointed(false)}
    >
      {picture}
    </a>
  );
}
