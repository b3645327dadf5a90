import { theme } from 'antd';
import type { ReactNode } from 'react';

interface Props {
  address: string | undefined;
  width: number;
  height: number;
  /** Shown without a picture. */
  children?: ReactNode;
}

/** It stands beside its record's name, so it has no text of its own. */
export function Thumbnail({ address, width, height, children }: Props): ReactNode {
  const { token } = theme.useToken();
  const frame = {
    width,
    height,
    flex: 'none',
    borderRadius: token.borderRadiusSM,
    background: token.colorFillTertiary,
  };
  if (address)
    return (
      <img
        src={address}
        alt=""
        draggable={false}
        style={{ ...frame, display: 'block', objectFit: 'contain' }}
      />
    );
  return <div style={{ ...frame, display: 'grid', placeItems: 'center' }}>{children}</div>;
}
