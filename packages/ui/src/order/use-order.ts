import { useRef, useState } from 'react';

export interface Order<Entry> {
  entries: Entry[];
  move: (from: number, to: number) => void;
  nameOf: (entry: Entry) => string;
  /** The latest move in words, for a screen reader. */
  said: string;
}

interface Versioned {
  id: string;
  version: number;
}

interface Source<Entry> {
  stored: Entry[];
  nameOf: (entry: Entry) => string;
  /** `beforeId` is null for the end. Answers with the moved entry's new version. */
  save: (move: { id: string; beforeId: string | null }) => Promise<{ version: number }>;
}

/** Shows a move at once, and saves moves one after another, so that a held arrow key loses none. */
export function useOrder<Entry extends Versioned>({ stored, nameOf, save }: Source<Entry>): Order<Entry> {
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const [unsaved, setUnsaved] = useState(0);
  const [wanted, setWanted] = useState<string[]>();
  const [saved, setSaved] = useState<Versioned[]>([]);
  const [said, setSaid] = useState('');
  // A list is read again only when other calls have ended, which can be long after the save.
  const stale = saved.some(({ id, version }) =>
    stored.some((each) => each.id === id && each.version < version),
  );
  // The server's order takes over once it has answered, which also takes back a move that it refused.
  if (wanted && unsaved === 0 && !stale) {
    setWanted(undefined);
    setSaved([]);
  }
  const entries = wanted ? [...stored].sort((a, b) => wanted.indexOf(a.id) - wanted.indexOf(b.id)) : stored;

  function move(from: number, to: number): void {
    const moved = entries[from];
    if (!moved || to === from || to < 0 || to >= entries.length) return;
    const ids = entries.filter((entry) => entry !== moved).map(({ id }) => id);
    const beforeId = ids[to] ?? null;
    setWanted([...ids.slice(0, to), moved.id, ...ids.slice(to)]);
    setSaid(`“${nameOf(moved)}”已移到第 ${to + 1} 位，共 ${entries.length} 项`);
    setUnsaved((count) => count + 1);
    queue.current = queue.current
      .then(() => save({ id: moved.id, beforeId }))
      .then(({ version }) => setSaved((all) => [...all, { id: moved.id, version }]))
      .catch(() => setSaid(`“${nameOf(moved)}”没有移动`))
      .finally(() => setUnsaved((count) => count - 1));
  }
  return { entries, move, nameOf, said };
}
