import type { ReactNode } from 'react';
import type { RemoteView } from './use-remotes';

interface Props {
  remote: RemoteView;
  to: string;
  verb: string;
}

export function FromTo({ remote: { live, canary }, to, verb }: Props): ReactNode {
  return (
    <p>
      所有用户将
      {live && (
        <>
          从 <strong>{live}</strong>{' '}
        </>
      )}
      {verb} <strong>{to}</strong>。
      {canary && canary.version !== to && `${canary.version} 的灰度会同时结束。`}
    </p>
  );
}
