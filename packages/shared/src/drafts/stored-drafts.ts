/** What a form held when it was last seen unsaved. It outlives a reload, an expiry and a crash. */
export interface Draft<Value = unknown> {
  id: string;
  userId: string;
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

/** The newest first. */
export function readDrafts(): Draft[] {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys.flatMap(read).sort((a, b) => b.at - a.at);
}

export function writeDraft(draft: Draft): void {
  try {
    localStorage.setItem(PREFIX + draft.id, JSON.stringify(draft));
  } catch {
    // The storage is full. The form itself is unharmed, and closing it still asks first.
  }
}

export function removeDraft(id: string): void {
  localStorage.removeItem(PREFIX + id);
}
