import { useFeedback } from '@qmc/shared/host';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ComponentType, ReactNode } from 'react';

interface Props<Own> {
  what: string;
  load: () => Promise<ComponentType<Own>>;
  props: Own;
  onFail: () => void;
}

/** Loads a part of the shell when it is first shown. Unlike `React.lazy`, it tries again the next time. */
export function OnDemand<Own extends object>({ what, load, props, onFail }: Props<Own>): ReactNode {
  const { failure } = useFeedback();
  const [loaded, setLoaded] = useState<{ Part: ComponentType<Own> }>();
  const fail = useEffectEvent(() => {
    failure(`${what}加载失败，请检查网络后再试一次`);
    onFail();
  });
  useEffect(() => {
    load().then(
      (Part) => setLoaded({ Part }),
      () => fail(),
    );
  }, [load]);
  return loaded && <loaded.Part {...props} />;
}
