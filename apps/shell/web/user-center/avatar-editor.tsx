import { useAction } from '@qmc/shared/host';
import { PICTURE_TYPES, readPicture } from '@qmc/ui';
import type { Picture } from '@qmc/ui';
import { Button } from 'antd';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { Avatar } from './avatar';
import { CropDialog } from './crop-dialog';

// Sharp enough at the greatest zoom, and light enough to drag on a slow laptop.
const WORKING_PX = 1600;

export function AvatarEditor(): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [picture, setPicture] = useState<Picture>();
  const take = useAction(async (from: HTMLInputElement) => {
    const file = from.files?.[0];
    // So that choosing the same file again counts as a change.
    from.value = '';
    if (file) setPicture(await readPicture(file, WORKING_PX));
  });
  return (
    <div className="avatar-editor">
      <Avatar size={96} />
      <Button onClick={() => input.current?.click()}>更换头像</Button>
      <input ref={input} type="file" accept={PICTURE_TYPES} hidden onChange={({ target }) => take(target)} />
      {picture && <CropDialog picture={picture} onClose={() => setPicture(undefined)} />}
    </div>
  );
}
