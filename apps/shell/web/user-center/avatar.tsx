import { useSession } from '@qmc/shared/host';
import type { ReactNode } from 'react';
import { API_PATHS } from '../../contract/paths';
import defaultAvatar from './default-avatar.svg';

/** The signed-in user's picture, or the default one if there is none or it is lost. */
export function Avatar({ size }: { size: number }): ReactNode {
  const { avatarName } = useSession().user;
  return (
    <img
      className="avatar"
      alt=""
      width={size}
      height={size}
      src={avatarName ? `${API_PATHS.avatar}/${encodeURIComponent(avatarName)}` : defaultAvatar}
      onError={({ currentTarget: image }) => {
        if (!image.src.endsWith(defaultAvatar)) image.src = defaultAvatar;
      }}
    />
  );
}
