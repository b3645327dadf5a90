import type { Count, SearchGroup, Tile, WaitingRecord } from '@qmc/contract';
import type { Context } from '../core/context';

/** Tiles for the home page, shown to the holders of one permission. */
export interface TileSource {
  permission: string;
  tiles(context: Context): Promise<Tile[]>;
  /** For the to-do page, in place of the tiles: the records one by one, and a count of any that are left out. */
  waiting?(context: Context): Promise<{ records: WaitingRecord[]; rest: Count[] }>;
}

/** Something that the home page of a new store asks its administrator to do. */
export interface FirstStep {
  /** Lower comes first, across all domains. */
  position: number;
  title: string;
  hint: string;
  address: string;
  isDone(context: Context): Promise<boolean>;
}

/** A part of the console-wide search, asked only for the holders of one permission. */
export interface SearchSource {
  permission: string;
  find(context: Context, keyword: string): Promise<SearchGroup>;
  /** The page that lists what it searches, and the call with which that page starts. */
  list?: { page: string; path: string; input: object };
}

declare module '../core/module' {
  interface Feature {
    tiles?: readonly TileSource[];
    firstSteps?: readonly FirstStep[];
    searches?: readonly SearchSource[];
  }
}
