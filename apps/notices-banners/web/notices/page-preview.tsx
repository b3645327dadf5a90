import { Flex, Segmented, theme } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { noticeApi } from '../../contract';

const WIDTHS = [
  { label: '电脑', value: '100%' },
  { label: '手机', value: '375px' },
];

interface Props {
  id: string;
  of: 'draft' | 'edition';
  /** An earlier edition, in place of the last. */
  editionId?: string | null;
  /** A change of it loads the page again. */
  stamp: string;
  /** Beside the choice of width. */
  children?: ReactNode;
}

/** The very page that the public gets. In a frame, where its own policy lets no script run. */
export function PagePreview({ id, of, editionId, stamp, children }: Props): ReactNode {
  const { token } = theme.useToken();
  const [width, setWidth] = useState('100%');
  const query = new URLSearchParams({ of, ...(editionId && { editionId }) }).toString();
  const address = `${noticeApi.preview.path.replace('{id}', encodeURIComponent(id))}?${query}`;
  return (
    <Flex vertical gap={8} style={{ height: '100%' }}>
      <Flex gap={8} justify="space-between" align="center">
        <div>{children}</div>
        <Segmented aria-label="预览宽度" options={WIDTHS} value={width} onChange={setWidth} />
      </Flex>
      <Flex flex={1} justify="center" style={{ minHeight: 0, background: token.colorFillTertiary }}>
        <iframe
          key={`${query} ${stamp}`}
          title="通知预览"
          src={address}
          style={{
            width,
            maxWidth: '100%',
            border: 0,
            outline: `1px solid ${token.colorSplit}`,
            background: '#fff',
          }}
        />
      </Flex>
    </Flex>
  );
}
