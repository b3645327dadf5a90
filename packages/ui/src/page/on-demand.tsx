import { useFeedback } from '@qmc/shared/host';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';

interface Props<Code> {
  /** Names it in the message about a failure. */
  what?: string;
  /** A function that is the same at each render. */
  load: () => Promise<Code>;
  /** Should unmount this, so that asking again tries again. */
  onFailed: () => void;
  children: (code: Code) => ReactNode;
}

/** Code that a page does not need at first. Unlike `React.lazy`, a failure neither lasts nor takes the screen down. */
export function OnDemand<Code>({ what = '', load, onFailed, children }: Props<Code>): ReactNode {
  const { failure } = useFeedback();
  const [code, setCode] = useState<Code>();
  const fail = useEffectEvent(() => {
    failure(`${what}加载失败，请检查网络后再试一次`);
    onFailed();
  });
  useEffect(() => {
    load().then(setCode, () => fail());
  }, [load]);
  return code === undefined ? null : children(code);
}
