import { useAction, useFeedback, useUnsavedEdits, useUpload } from '@qmc/shared/host';
import { CropBox, cropPicture, Dialog } from '@qmc/ui';
import type { CropArea, Picture } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { updateAvatar } from '../../contract/profile';
import { tryRefreshConsole } from '../session/console-data';

const AVATAR = { width: 256, height: 256 };

export function CropDialog({ picture, onClose }: { picture: Picture; onClose: () => void }): ReactNode {
  const { success } = useFeedback();
  const { send, progress } = useUpload(updateAvatar);
  const [area, setArea] = useState<CropArea>();
  useUnsavedEdits(true);

  const save = useAction(async () => {
    if (!area) return;
    await send(await cropPicture(picture.canvas, area, AVATAR));
    await tryRefreshConsole();
    success('头像已更换');
    onClose();
  });

  return (
    <Dialog
      title="裁剪头像"
      width={400}
      okText="保存"
      okButtonProps={{ disabled: !area }}
      confirmLoading={progress !== undefined}
      // The cropper measures its box, which must not be growing meanwhile.
      transitionName=""
      onOk={save}
      onCancel={onClose}
    >
      <CropBox round picture={picture} aspect={1} onChange={setArea} />
      {progress !== undefined && (
        <progress aria-label="正在上传" value={progress} style={{ width: '100%' }} />
      )}
    </Dialog>
  );
}
