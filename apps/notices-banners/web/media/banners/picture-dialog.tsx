import { nameOf } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import { useAction, useFeedback, useUnsavedEdits, useUpload } from '@qmc/shared/host';
import {
  Callout,
  CropBox,
  cropPicture,
  Dialog,
  FileDrop,
  Muted,
  PICTURE_TYPES,
  readPicture,
  useBusy,
} from '@qmc/ui';
import type { CropArea, Picture } from '@qmc/ui';
import { Button, Flex, Radio } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { banner, bannerApi } from '../../../contract';
import type { BannerPlace } from '../../../contract';
import { ASPECTS, USUAL_ASPECT } from './shapes';

const MAX_SIDE = 1920;
// Still sharp on a wide screen at twice the zoom.
const WORKING_PX = 2 * MAX_SIDE;
const WHOLE = 0;
/** A narrower picture looks blurred in its place. */
const SHARP_WIDTH: Record<BannerPlace, number> = { home: 1200, detail: 600 };

/** Never enlarged. */
function sizeOf({ width, height }: CropArea): { width: number; height: number } {
  const scale = Math.min(1, MAX_SIDE / Math.max(width, height));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

export function PictureDialog({
  record,
  onClose,
}: {
  record: RecordOf<typeof banner>;
  onClose: () => void;
}): ReactNode {
  const place = record.place as BannerPlace;
  const { success } = useFeedback();
  const { send } = useUpload(bannerApi.upload);
  const [chosen, setChosen] = useState<{ picture: Picture; name: string }>();
  const [aspect, setAspect] = useState(USUAL_ASPECT[place]);
  const [area, setArea] = useState<CropArea>();
  const [busy, alone] = useBusy();
  useUnsavedEdits(chosen !== undefined);

  const take = useAction(async (file: File) => {
    setArea(undefined);
    setChosen({ picture: await readPicture(file, WORKING_PX), name: file.name.replace(/\.\w+$/, '') });
  });
  const size = area && sizeOf(area);
  const isPublic = record.status === 'published';
  async function save(): Promise<void> {
    if (!chosen || !area) return;
    const cropped = await cropPicture(chosen.picture.canvas, area, { ...sizeOf(area), type: 'image/jpeg' });
    await send(cropped, { recordId: record.id, fileName: `${chosen.name}.jpg` });
    success(isPublic ? '图片已更换' : '图片已保存，发布后才会在网站上显示');
    onClose();
  }

  return (
    <Dialog
      title={`${nameOf(banner, record)}的图片`}
      width={760}
      transitionName=""
      onCancel={onClose}
      footer={
        <Flex gap={8} justify="end">
          {chosen && (
            <Button disabled={busy} style={{ marginInlineEnd: 'auto' }} onClick={() => setChosen(undefined)}>
              换一张
            </Button>
          )}
          <Button onClick={onClose}>{record.fileName || chosen ? '取消' : '以后再传'}</Button>
          <Button type="primary" disabled={!chosen || !area} loading={busy} onClick={() => alone(save)}>
            保存
          </Button>
        </Flex>
      }
    >
      {isPublic && <Callout type="info">它已经发布，新图片保存后就会在网站上显示</Callout>}
      {chosen ? (
        <>
          <Flex gap={12} wrap align="center" style={{ marginBottom: 12 }}>
            <Radio.Group
              optionType="button"
              aria-label="宽高比"
              options={[...ASPECTS, { label: '原图比例', value: WHOLE }]}
              value={aspect}
              onChange={({ target }) => setAspect(Number(target.value))}
            />
            {size && (
              <Muted>
                {size.width} × {size.height} 像素
                {size.width < SHARP_WIDTH[place] && `，宽度不到 ${SHARP_WIDTH[place]}，在网站上可能模糊`}
              </Muted>
            )}
          </Flex>
          <CropBox
            picture={chosen.picture}
            aspect={aspect === WHOLE ? chosen.picture.canvas.width / chosen.picture.canvas.height : aspect}
            onChange={setArea}
          />
        </>
      ) : (
        <FileDrop
          accept={PICTURE_TYPES}
          hint={`JPG、PNG、GIF 或 WebP，不超过 20 MB，宽度最好在 ${SHARP_WIDTH[place]} 像素以上；下一步裁剪`}
          onChosen={take}
        />
      )}
    </Dialog>
  );
}
