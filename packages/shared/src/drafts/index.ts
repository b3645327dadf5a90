import { useSyncExternalStore } from 'react';
import { useConsoleState } from '../store';
import { trackOpenForms } from './open-forms';
import type { OpenForms, Whereabouts } from './open-forms';
import { readDrafts, removeDraft, writeDraft } from './stored-drafts';
import type { Draft } from './stored-drafts';

export type { Draft };

/** `where` says whether its form is still open, in this window or another. */
export type KnownDraft = Draft & { where: Whereabouts };

const listeners = new Set<() => void>();
let known: readonly KnownDraft[] | undefined;
let forms: OpenForms | undefined;

function changed(): void {
  known = undefined;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function openForms(): OpenForms {
  if (!forms) addEventListener('storage', changed);
  return (forms ??= trackOpenForms(changed));
}

export function allDrafts(): readonly KnownDraft[] {
  const { whereIs } = openForms();
  return (known ??= readDrafts().map((draft) => ({ ...draft, where: whereIs(draft.id) })));
}

/** The signed-in user's drafts, but for those that another window is still working on. */
export function useOwnDrafts(): KnownDraft[] {
  const userId = useConsoleState((state) => state.user.user?.id);
  return useSyncExternalStore(subscribe, allDrafts).filter(
    (draft) => draft.userId === userId && draft.where !== 'elsewhere',
  );
}

export function markOpen(id: string): () => void {
  return openForms().open(id);
}

export function keepDraft(draft: Omit<Draft, 'at'>): void {
  writeDraft({ ...draft, at: Date.now() });
  changed();
}

export function dropDrafts(which: (draft: KnownDraft) => boolean): void {
  const dropped = allDrafts().filter(which);
  for (const { id } of dropped) removeDraft(id);
  if (dropped.length > 0) changed();
}
