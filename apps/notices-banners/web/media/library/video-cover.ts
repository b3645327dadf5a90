import { DRAWN_PICTURE } from '@qmc/records/contract';
import { useUpload } from '@qmc/shared/host';
import { cropPicture } from '@qmc/ui';
import { videoApi } from '../../../contract';

const MAX_SIDE = 1280;
// Many videos open on black.
const EARLY_SECONDS = 1;

/** A player that is not on the page, stopped near the start. Undefined if it can show no picture. */
export function openEarlyFrame(src: string): Promise<HTMLVideoElement | undefined> {
  const player = Object.assign(document.createElement('video'), { src, muted: true, preload: 'metadata' });
  return new Promise((resolve) => {
    player.onerror = () => resolve(undefined);
    player.onloadedmetadata = () => {
      if (player.videoWidth === 0) resolve(undefined);
      else player.currentTime = Math.min(EARLY_SECONDS, player.duration / 2);
    };
    player.onseeked = () => resolve(player);
  });
}

/** Saves what a player shows as a video's cover. */
export function useCover(): (id: string, player: HTMLVideoElement) => Promise<unknown> {
  const { send } = useUpload(videoApi.attach);
  return async (id, player) => {
    const { videoWidth: width, videoHeight: height } = player;
    const scale = Math.min(1, MAX_SIDE / Math.max(width, height));
    const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
    const frame = await cropPicture(player, { x: 0, y: 0, width, height }, { ...size, type: 'image/jpeg' });
    return send(new File([frame], DRAWN_PICTURE), { id, picture: 'cover' });
  };
}
