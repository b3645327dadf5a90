import { keep, VISITS } from '../session/user-storage';
import { readStored } from '../session/browser-storage';

// Each visit fades the earlier ones, so that a change of duties soon shows.
const FADING = 0.99;
const HABIT = 2.5;

function storedWeights(): [path: string, weight: number][] {
  return Object.entries(readStored(localStorage, VISITS) ?? {}).filter(
    (entry): entry is [string, number] => typeof entry[1] === 'number',
  );
}

export function noteVisit(path: string): void {
  const weights = new Map(storedWeights().map(([each, weight]) => [each, weight * FADING]));
  weights.set(path, (weights.get(path) ?? 0) + 1);
  keep(localStorage, VISITS, Object.fromEntries(weights));
}

/** The pages that this user keeps opening in this browser, the most used first. */
export function usualPaths(): string[] {
  return storedWeights()
    .filter(([, weight]) => weight >= HABIT)
    .sort((a, b) => b[1] - a[1])
    .map(([path]) => path);
}
