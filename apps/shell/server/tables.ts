import type { NotificationKind } from '@qmc/contract';
import type { Db, Flag, Tables } from '@qmc/server-kit';
import type { Kysely } from 'kysely';
import type {
  CourierChannel,
  MessageState,
  MessageTiming,
  ProviderName,
  RELEASE_EVENTS,
  ReleaseEvent,
} from '../contract';

export type ReleaseRow = {
  remote: string;
  version: string;
  contentHash: string;
  bytes: number;
  bundled: Flag;
  commit: string | null;
  notes: string | null;
  publishedAt: string;
  publishedBy: string;
  /** When it was last published, given to users or reported running. */
  usedAt: string;
  prunedAt: string | null;
};

/** `chosen` is 0 while the server put it there and no operator has had a say. */
export type LiveRow = { remote: string; version: string; chosen: Flag; watchUntil: string | null };

export type CanaryRow = {
  remote: string;
  version: string;
  /** Joined by commas. */
  roleIds: string | null;
  percent: number;
  watchUntil: string | null;
};

export type ReleaseEventRow = Omit<ReleaseEvent, 'kind'> & { kind: keyof typeof RELEASE_EVENTS };

export type VisitRow = {
  state: string;
  cookieHash: string;
  provider: ProviderName;
  callback: string;
  secret: string;
  returnTo: string;
  /** Set if the visit is to link an identity, not to sign in. */
  sessionId: string | null;
  expiresAt: string;
};

/** One notification on its way over one channel. */
export type MessageRow = {
  id: string;
  accountId: string;
  channel: CourierChannel;
  kind: NotificationKind | 'test';
  title: string;
  address: string | null;
  at: string;
  state: MessageState;
  /** When it is next looked at: to be sent, to be given up as unanswered, or to have its receipt fetched. */
  dueAt: string;
  attempts: number;
  triedAt: string | null;
  detail: string | null;
  /** Until the provider has been asked what became of it. */
  receiptId: string | null;
};

type PerUser = { remote: string; version: string; accountId: string; at: string };

export type ShellTables = {
  captcha: { id: string; keyHash: string; answer: string; expiresAt: string };
  /** `manifest` is JSON. */
  release: ReleaseRow & { manifest: string };
  liveRelease: LiveRow;
  canaryRelease: CanaryRow;
  releasePreview: { sessionId: string; remote: string; version: string };
  /** `step` counts from 1 for each remote. */
  releaseEvent: ReleaseEventRow;
  releaseUse: PerUser;
  releaseFailure: PerUser & {
    kind: string;
    screen: string;
    message: string;
    count: number;
    recoveredOn: string | null;
    /** The end of the watch that this failure counts in, if any: a later promotion starts from nothing. */
    watchedUntil: string | null;
  };
  /** One build of the server with its shell. The rest is JSON: see `Program`. */
  program: { version: string; provided: string; serves: string; bundled: string };
  /** Each first start of another program than the last. `migrations` is JSON: those that have run since. */
  programChange: { step: number; version: string; at: string; migrations: string };
  providerVisit: VisitRow;
  /** The address by which each user last signed in, for the links in their messages. */
  signInOrigin: { accountId: string; origin: string };
  messageChoice: {
    accountId: string;
    channel: CourierChannel;
    kind: NotificationKind;
    timing: MessageTiming;
  };
  outgoingMessage: MessageRow;
  /** `city` and `answer` are JSON. */
  chosenCity: { accountId: string; city: string };
  weatherCache: { key: string; answer: string; fetchedAt: string; expiresAt: string };
};

export function shellTables(db: Db): Kysely<Tables & ShellTables> {
  return db.withTables<ShellTables>();
}
