import { useFeedback } from '@qmc/shared/host';
import { createElement, useEffect, useEffectEvent, useState } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { LoadFailed } from './load-failed';

const ADVICE = '请检查网络后再试一次';

/**
 * A component whose code is fetched when it is first shown. Unlike with `React.lazy`, a failure neither lasts nor takes
 * the screen down: a dialog closes, and a part of a page offers to try again.
 */
export function onDemand<Code, Name extends keyof Code>(load: () => Promise<Code>, name: Name): Code[Name] {
  let fetched: Code | undefined;
  function Loading(props: { onClose?: () => void }): ReactNode {
    const { failure } = useFeedback();
    const [code, setCode] = useState(fetched);
    const [hasFailed, setFailed] = useState(false);
    const fail = useEffectEvent(() => {
      setFailed(true);
      if (props.onClose) failure(`加载失败，${ADVICE}`);
      props.onClose?.();
    });
    useEffect(() => {
      if (!hasFailed)
        load().then(
          (loaded) => setCode((fetched = loaded)),
          () => fail(),
        );
    }, [hasFailed]);

    if (hasFailed) return <LoadFailed what="" cause={ADVICE} onRetry={() => setFailed(false)} />;
    return code && createElement(code[name] as ComponentType<typeof props>, props);
  }
  return Loading as Code[Name];
}
