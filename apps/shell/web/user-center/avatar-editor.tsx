import { useAction } from '@qmc/shared/host';
import { Button } from 'antd';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { Avatar } from '../layout/avatar';
import { CropDialog } from './crop-dialog';
import { readPicture } from './pictures';
import type { Picture } from './pictures';

export function AvatarEditor(): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [picture, setPicture] = useState<Picture>();
  const take = useAction(async (from: HTMLInputElement) => {
    const file = from.files?.[0];
    // So that choosing the same file again counts as a change.
    from.value = '';
    if (file) setPicture(await readPicture(file));
  });
  return (
    <div className="avatar-editor">
      <Avatar size={96} />
      <Button onClick={() => input.current?.click()}>更换头像</Button>
      <input
        ref={input}
        type="file"
        accept="image/png,image/jpeg,image/gif,image/webp"
        hidden
        onChange={({ target }) => take(target)}
      />
      {picture && <CropDialog picture={picture} onClose={() => setPicture(undefined)} />}
    </div>
  );
}
