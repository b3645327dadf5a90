import type { AddressedFile, UploadRules } from '@qmc/records/web';
import { useAction } from '@qmc/shared/host';
import { LinkButton, Thumbnail, useDialog } from '@qmc/ui';
import type { ReactNode } from 'react';
import { VIDEO_START_BYTES, videoApi, videoFormatOf } from '../../../contract';
import { LibraryPage } from './library-page';
import type { Item } from './library-page';
import { PlayerDialog } from './player-dialog';
import { openEarlyFrame, useCover } from './video-cover';

const RULES: UploadRules = {
  accept: 'video/mp4,video/webm,video/quicktime,.m4v',
  formats: 'MP4（H.264 编码最通用）、WebM 或 MOV',
  async problemOf(file) {
    const start = new Uint8Array(await file.slice(0, VIDEO_START_BYTES).arrayBuffer());
    const format = videoFormatOf(file.name, start);
    return 'problem' in format ? format.problem : undefined;
  },
};

export default function VideoList(): ReactNode {
  const saveCover = useCover();
  const playing = useDialog(PlayerDialog);

  // The server knows only the container, so this is also the check of what is inside it.
  const tryOut = useAction(async (record: Item, file: AddressedFile, cover: AddressedFile | undefined) => {
    const player = await openEarlyFrame(file.address);
    // The dialog says why, and stays for a user who has walked away from a long upload.
    if (!player) playing.open({ record, file, cover });
    else if (!cover) await saveCover(record.id, player);
  });

  return (
    <>
      <LibraryPage
        api={videoApi}
        rules={RULES}
        renderFile={(record, file, cover) => (
          <LinkButton
            aria-label={`播放 ${record.title}`}
            style={{ display: 'flex', alignItems: 'center', gap: 8 }}
            onClick={() => playing.open({ record, file, cover })}
          >
            <Thumbnail address={cover?.address} width={64} height={36} />
            播放
          </LinkButton>
        )}
        onUploaded={tryOut}
      />
      {playing.element}
    </>
  );
}
