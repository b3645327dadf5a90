import type { MenuEntry } from '../../contract';

export interface Placement {
  id: string;
  parentId: string | null;
  index: number;
}

export function childrenOf(entries: readonly MenuEntry[], parentId: string | null): MenuEntry[] {
  return entries.filter((entry) => entry.parentId === parentId);
}

export function holdsEntries({ kind }: MenuEntry): boolean {
  return kind === 'top' || kind === 'group';
}

export function isWithin(entries: readonly MenuEntry[], id: string | null, ancestorId: string): boolean {
  return (
    id !== null &&
    (id === ancestorId ||
      isWithin(entries, entries.find((entry) => entry.id === id)?.parentId ?? null, ancestorId))
  );
}

/** Where a dragged entry lands if dropped before (-1), into (0) or after (1) a target; undefined if it may not. */
export function placementOf(
  entries: readonly MenuEntry[],
  id: string,
  targetId: string,
  side: number,
): Placement | undefined {
  const [dragged, target] = [id, targetId].map((wanted) => entries.find((entry) => entry.id === wanted));
  if (!dragged || !target || isWithin(entries, targetId, id) || (side === 0 && !holdsEntries(target)))
    return undefined;
  const parentId = side === 0 ? targetId : target.parentId;
  if ((dragged.kind === 'top') !== (parentId === null)) return undefined;
  const others = childrenOf(entries, parentId).filter((entry) => entry !== dragged);
  return { id, parentId, index: side === 0 ? 0 : others.indexOf(target) + (side > 0 ? 1 : 0) };
}
