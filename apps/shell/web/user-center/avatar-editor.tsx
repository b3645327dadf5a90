import { useAction } from '@qmc/shared/host';
import { FileChooser, PICTURE_TYPES, readPicture } from '@qmc/ui';
import type { Picture } from '@qmc/ui';
import { Button, Flex } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Avatar } from './avatar';
import { CropDialog } from './crop-dialog';

// Sharp enough at the greatest zoom, and light enough to drag on a slow laptop.
const WORKING_PX = 1600;

export function AvatarEditor(): ReactNode {
  const [picture, setPicture] = useState<Picture>();
  const take = useAction(async (file: File) => setPicture(await readPicture(file, WORKING_PX)));
  return (
    <Flex vertical gap={12}>
      <Avatar size={96} />
      <FileChooser accept={PICTURE_TYPES} onChosen={take}>
        <Button>更换头像</Button>
      </FileChooser>
      {picture && <CropDialog picture={picture} onClose={() => setPicture(undefined)} />}
    </Flex>
  );
}
