import type { AddressedFile } from '@qmc/records/web';
import { useFeedback, useTab } from '@qmc/shared/host';
import { Callout, Dialog, useBusy } from '@qmc/ui';
import { Button } from 'antd';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import type { Item } from './library-page';
import { useCover } from './video-cover';

type State = 'loading' | 'ready' | 'unplayable' | 'cut-off';

const PROBLEMS: Partial<Record<State, string>> = {
  unplayable: '这个浏览器不能播放它：文件可能不完整，或用了 H.265 等编码。请转成 H.264 编码的 MP4 后更换文件',
  'cut-off': '视频加载中断，请检查网络后重新打开',
};

interface Props {
  record: Item;
  file: AddressedFile;
  cover: AddressedFile | undefined;
  onClose: () => void;
}

export function PlayerDialog({ record, file, cover, onClose }: Props): ReactNode {
  const { active } = useTab();
  const { success } = useFeedback();
  const saveCover = useCover();
  const [busy, alone] = useBusy();
  const player = useRef<HTMLVideoElement>(null);
  const [state, setState] = useState<State>('loading');
  useEffect(() => {
    if (!active) player.current?.pause();
  }, [active]);

  async function takeCover(): Promise<void> {
    if (!player.current) return;
    await saveCover(record.id, player.current);
    success('封面已更换');
  }
  const problem = PROBLEMS[state];
  return (
    <Dialog
      title={record.title}
      width={860}
      onCancel={onClose}
      buttons={
        record.allowed.update && (
          <Button disabled={state !== 'ready'} loading={busy} onClick={() => alone(takeCover)}>
            用当前画面作封面
          </Button>
        )
      }
    >
      <Callout type="error">{problem}</Callout>
      <video
        ref={player}
        src={file.address}
        poster={cover?.address}
        controls
        autoPlay
        aria-label={record.title}
        style={{
          display: state === 'unplayable' ? 'none' : 'block',
          width: '100%',
          height: 'min(456px, 58vh)',
          background: '#000',
        }}
        onLoadedData={({ currentTarget }) => setState(currentTarget.videoWidth > 0 ? 'ready' : 'unplayable')}
        onError={({ currentTarget }) =>
          setState(currentTarget.error?.code === MediaError.MEDIA_ERR_NETWORK ? 'cut-off' : 'unplayable')
        }
      />
    </Dialog>
  );
}
