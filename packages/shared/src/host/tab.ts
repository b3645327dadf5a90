import { useEffect } from 'react';
import { dropDrafts, keepDraft, useAllDrafts } from '../drafts';
import type { Draft } from '../drafts';
import { tagsViewSlice, useConsoleDispatch } from '../store';
import { TabContext, useProvided } from './provider';
import type { TabHandle } from './provider';

export function useTab(): TabHandle {
  return useProvided(TabContext);
}

/** While `unsaved`, the tab stays mounted, and closing it or the page asks first. */
export function useUnsavedEdits(unsaved: boolean): void {
  const dispatch = useConsoleDispatch();
  const { key } = useTab();
  useEffect(() => {
    if (!unsaved) return undefined;
    dispatch(tagsViewSlice.actions.editsBegan(key));
    return () => void dispatch(tagsViewSlice.actions.editsEnded(key));
  }, [dispatch, key, unsaved]);
}

export interface Drafts<Value> {
  kept: readonly Draft<Value>[];
  /** `value` goes to the browser's storage as JSON: leave passwords and sensitive fields out. */
  keep: (id: string, title: string, value: Value) => void;
  drop: (id: string) => void;
}

/** The signed-in user's drafts of one form of this tab. */
export function useDrafts<Value>(form: string): Drafts<Value> {
  const { key: tab } = useTab();
  return {
    kept: useAllDrafts().filter((draft) => draft.tab === tab && draft.form === form) as Draft<Value>[],
    keep: (id, title, value) => keepDraft({ id, tab, form, title, value }),
    drop: (id) => dropDrafts((draft) => draft.id === id),
  };
}
