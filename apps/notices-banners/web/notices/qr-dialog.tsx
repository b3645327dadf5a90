import { Dialog, Muted } from '@qmc/ui';
import { Button, Flex, QRCode } from 'antd';
import { useRef } from 'react';
import type { ReactNode } from 'react';

interface Props {
  address: string;
  platformName: string;
  /** The notice's. */
  title: string;
  onClose: () => void;
}

/** Large enough to print. It is shown smaller. */
const SAVED_PIXELS = 720;

export function QrDialog({ address, platformName, title, onClose }: Props): ReactNode {
  const frame = useRef<HTMLElement>(null);
  const save = (): void => {
    const href = frame.current?.querySelector('canvas')?.toDataURL('image/png');
    const download = `${title.slice(0, 50)}-${platformName}-二维码.png`;
    Object.assign(document.createElement('a'), { href, download }).click();
  };

  return (
    <Dialog
      title={`二维码：${platformName}`}
      width={420}
      onCancel={() => onClose()}
      buttons={
        <Button type="primary" onClick={save}>
          保存图片
        </Button>
      }
    >
      <Flex
        ref={frame}
        vertical
        gap={8}
        align="center"
        style={{ textAlign: 'center', overflowWrap: 'anywhere' }}
      >
        {/* Black on white with a margin, whatever the theme, or the saved picture would not scan. */}
        <QRCode
          aria-label="二维码"
          value={address}
          size={SAVED_PIXELS}
          color="#000"
          bgColor="#fff"
          marginSize={4}
          bordered={false}
          style={{ width: 240, height: 240 }}
        />
        {title}
        <Muted>{address}</Muted>
      </Flex>
    </Dialog>
  );
}
