import { useAction, useFeedback, useTab, useUnsavedEdits, useUpload } from '@qmc/shared/host';
import { useFocusReturn } from '@qmc/ui';
import { Modal } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import Cropper from 'react-easy-crop';
import type { Area } from 'react-easy-crop';
import { updateAvatar } from '../../contract/profile';
import { tryRefreshConsole } from '../session/console-data';
import { croppedAvatar } from './pictures';
import type { Picture } from './pictures';

const MAX_ZOOM = 5;

export function CropDialog({ picture, onClose }: { picture: Picture; onClose: () => void }): ReactNode {
  const { active } = useTab();
  const { success } = useFeedback();
  const { send, progress } = useUpload(updateAvatar);
  const [crop, setCrop] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  const [area, setArea] = useState<Area>();
  useUnsavedEdits(true);
  useFocusReturn();

  const save = useAction(async () => {
    if (!area) return;
    await send(await croppedAvatar(picture, area));
    await tryRefreshConsole();
    success('头像已更换');
    onClose();
  });

  return (
    <Modal
      open
      centered
      title="裁剪头像"
      width={400}
      okText="保存"
      okButtonProps={{ disabled: !area }}
      confirmLoading={progress !== undefined}
      keyboard={active}
      mask={{ closable: false }}
      // The cropper measures its box, which must not be growing meanwhile.
      transitionName=""
      onOk={save}
      onCancel={onClose}
    >
      <div className="crop-frame">
        {/* In a hidden tab it would measure nothing, and lose its place. */}
        {active && (
          <Cropper
            image={picture.address}
            aspect={1}
            cropShape="round"
            showGrid={false}
            maxZoom={MAX_ZOOM}
            keyboardStep={8}
            cropperProps={{ role: 'application', 'aria-label': '拖动或用方向键移动图片' }}
            crop={crop}
            zoom={zoom}
            onCropChange={setCrop}
            onZoomChange={setZoom}
            onCropAreaChange={(_percentages, pixels) => setArea(pixels)}
          />
        )}
      </div>
      <label className="crop-control">
        缩放
        <input
          type="range"
          min={1}
          max={MAX_ZOOM}
          step={0.1}
          value={zoom}
          onChange={({ target }) => setZoom(target.valueAsNumber)}
        />
      </label>
      {progress !== undefined && (
        <label className="crop-control">
          正在上传
          <progress value={progress} />
        </label>
      )}
    </Modal>
  );
}
