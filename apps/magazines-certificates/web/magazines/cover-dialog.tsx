import { nameOf } from '@qmc/records/contract';
import { useShownFiles } from '@qmc/records/web';
import { Dialog, FileDrop, PICTURE_TYPES, Thumbnail, useBusy } from '@qmc/ui';
import { Button, Flex, Spin } from 'antd';
import type { ReactNode } from 'react';
import { COVER, magazine, magazineApi } from '../../contract';
import type { Magazine } from '../../contract';
import { useCover } from './use-cover';

export function CoverDialog({ issue, onClose }: { issue: Magazine; onClose: () => void }): ReactNode {
  const fileOf = useShownFiles(magazineApi, [issue]);
  const setCover = useCover(issue.id);
  const [busy, alone] = useBusy();
  const take = (source: File | string): void => alone(() => setCover(source).then(onClose));
  const pdf = fileOf(issue);
  return (
    <Dialog
      title={`${nameOf(magazine, issue)}的封面`}
      width={600}
      onCancel={onClose}
      buttons={pdf && <Button onClick={() => take(pdf.address)}>用 PDF 的第 1 页</Button>}
    >
      <Spin spinning={busy}>
        <Flex gap={16}>
          <Thumbnail address={fileOf(issue, COVER)?.address} width={112} height={152}>
            没有封面
          </Thumbnail>
          <div style={{ flex: 1 }}>
            <FileDrop accept={PICTURE_TYPES} hint="JPG、PNG、GIF 或 WebP，不超过 20 MB" onChosen={take} />
          </div>
        </Flex>
      </Spin>
    </Dialog>
  );
}
