import { useSyncExternalStore } from 'react';

/** What a form held when it was last seen unsaved. It outlives a reload, an expiry and a crash. */
export interface Draft<Value = unknown> {
  id: string;
  /** The key of its tab, which is also an address that opens the tab. */
  tab: string;
  /** Tells apart the forms of one screen. */
  form: string;
  title: string;
  at: number;
  value: Value;
}

// One entry each, so that two windows never overwrite each other's drafts.
const PREFIX = 'qmc.draft.';
const KEPT_MS = 7 * 86_400_000;

const listeners = new Set<() => void>();
let known: readonly Draft[] | undefined;

function storedKeys(): string[] {
  return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
}

function read(key: string): Draft[] {
  try {
    const draft = JSON.parse(localStorage.getItem(key) ?? '') as Draft;
    if (draft.at > Date.now() - KEPT_MS) return [draft];
  } catch {
    // Unreadable, so removed like an old one.
  }
  localStorage.removeItem(key);
  return [];
}

function changed(): void {
  known = undefined;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', changed);
  return () => listeners.delete(listener);
}

/** The newest first. */
export function allDrafts(): readonly Draft[] {
  return (known ??= storedKeys()
    .flatMap(read)
    .sort((a, b) => b.at - a.at));
}

export function useAllDrafts(): readonly Draft[] {
  return useSyncExternalStore(subscribe, allDrafts);
}

export function keepDraft(draft: Omit<Draft, 'at'>): void {
  try {
    localStorage.setItem(PREFIX + draft.id, JSON.stringify({ ...draft, at: Date.now() }));
  } catch {
    // The storage is full. The form itself is unharmed, and closing it still asks first.
  }
  changed();
}

export function dropDrafts(which: (draft: Draft) => boolean): void {
  const dropped = allDrafts().filter(which);
  for (const { id } of dropped) localStorage.removeItem(PREFIX + id);
  if (dropped.length > 0) changed();
}
