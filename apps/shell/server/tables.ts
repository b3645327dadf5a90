import type { Db, Flag, Tables } from '@qmc/server-kit';
import type { Kysely } from 'kysely';

export type ReleaseRow = {
  remote: string;
  version: string;
  /** JSON. */
  manifest: string;
  contentHash: string;
  bytes: number;
  bundled: Flag;
  publishedAt: string;
  publishedBy: string;
};

export type ReleaseMoveRow = {
  remote: string;
  /** Counts from 1 for each remote. */
  step: number;
  kind: 'promote' | 'rollback';
  version: string;
  previous: string | null;
  at: string;
  actorLogin: string;
};

type ShellTables = {
  captcha: { id: string; keyHash: string; answer: string; expiresAt: string };
  loginLink: { tokenHash: string; accountId: string; expiresAt: string };
  release: ReleaseRow;
  /** `chosen` is 0 while the server put it there and no operator has had a say. */
  liveRelease: { remote: string; version: string; chosen: Flag };
  releaseMove: ReleaseMoveRow;
  /** `city` and `answer` are JSON. */
  chosenCity: { accountId: string; city: string };
  weatherCache: { key: string; answer: string; fetchedAt: string; expiresAt: string };
};

export function shellTables(db: Db): Kysely<Tables & ShellTables> {
  return db.withTables<ShellTables>();
}
