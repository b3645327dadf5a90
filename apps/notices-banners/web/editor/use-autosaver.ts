import { useAction, useCall, useTab } from '@qmc/shared/host';
import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { Autosaver } from './autosaver';
import type { Draft, SaveState } from './autosaver';

function holdBack(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

/** Closing the tab saves. `onOutdated` is called when the user returns to a text that has since changed elsewhere. */
export function useAutosaver(draft: Draft | undefined, onOutdated: () => void): [Autosaver, SaveState] {
  const call = useCall();
  const { active } = useTab();
  const [saver] = useState(() => new Autosaver(call, draft));
  const state = useSyncExternalStore(saver.subscribe, saver.read);
  useEffect(() => () => saver.close(), [saver]);
  useEffect(() => {
    if (!state.unsaved) return undefined;
    addEventListener('beforeunload', holdBack);
    return () => removeEventListener('beforeunload', holdBack);
  }, [state.unsaved]);

  const catchUp = useEffectEvent(
    useAction(async () => {
      if (!state.unsaved && (await saver.rival()) && !saver.read().unsaved) onOutdated();
    }),
  );
  useEffect(() => {
    if (active) catchUp();
  }, [active]);
  return [saver, state];
}
