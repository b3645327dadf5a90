import { useSyncExternalStore } from 'react';
import type { AssignedRelease } from '../../contract';
import type { Fault } from './screen-failure';

let assigned: readonly AssignedRelease[] = [];
const listeners = new Set<() => void>();

/** By remote: the assigned release, once it has failed in this page and another has worked in its place. */
export const knownFaults = new Map<string, Fault>();

export function assignedRelease(remote: string): AssignedRelease | undefined {
  return assigned.find((release) => release.remote === remote);
}

export function assignReleases(releases: readonly AssignedRelease[]): void {
  assigned = releases;
  // If it is given out again, it has been mended.
  for (const [remote, { release }] of knownFaults)
    if (release?.version !== assignedRelease(remote)?.version) knownFaults.delete(remote);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The release of each remote that the server has given this user. */
export function useAssignedReleases(): readonly AssignedRelease[] {
  return useSyncExternalStore(subscribe, () => assigned);
}
