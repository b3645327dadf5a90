import { useEffect } from 'react';
import { dropDrafts, keepDraft, markOpen, useOwnDrafts } from '../drafts';
import type { Draft } from '../drafts';
import { tagsViewSlice, useConsoleDispatch } from '../store';
import { TabContext, useProvided } from './provider';
import type { TabHandle } from './provider';
import { useSession } from './session';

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

function dropDraft(id: string): void {
  dropDrafts((draft) => draft.id === id);
}

export interface DraftKeeper {
  /** `value` goes to the browser's storage as JSON: leave passwords and sensitive fields out. */
  keep: (title: string, value: unknown) => void;
  drop: () => void;
}

/** For an open form. What it keeps is offered back if the form goes without dropping it. */
export function useDraft(form: string, id: string): DraftKeeper {
  const { key: tab } = useTab();
  const { id: userId } = useSession().user;
  useEffect(() => markOpen(id), [id]);
  return {
    keep: (title, value) => keepDraft({ id, userId, tab, form, title, value }),
    drop: () => dropDraft(id),
  };
}

/** The drafts of one form of this tab that no window has open. */
export function useLeftDrafts<Value>(form: string): { drafts: Draft<Value>[]; drop: (id: string) => void } {
  const { key: tab } = useTab();
  const left = useOwnDrafts().filter(
    (draft) => draft.tab === tab && draft.form === form && draft.where === 'closed',
  );
  return { drafts: left as Draft<Value>[], drop: dropDraft };
}
