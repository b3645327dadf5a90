import type { Context, Handle, WriteContext } from '@qmc/server-kit';
import type { ChannelName, ProviderReadiness } from '../../contract';
import type { Written } from './entry';

/** What is sent, before its variables are filled in. */
export interface Content {
  title: string;
  subject: string | null;
  body: string;
  /** The provider words an SMS itself, from these. */
  approved?: { signature: string; code: string };
}

/** One recipient's message. */
export interface Message {
  /** The same at every attempt. */
  reference: string;
  address: string;
  name: string | null;
  values: ReadonlyMap<string, string>;
}

export type SendResult =
  | { outcome: 'accepted'; receiptId: string | null }
  /** For this recipient only. `code` is the provider's, and the same for like refusals. */
  | { outcome: 'refused'; detail: string; code: string }
  /** It has certainly not gone out, and the provider says to try later. */
  | { outcome: 'deferred'; detail: string }
  /** It may have gone out, so it is never tried again. */
  | { outcome: 'unknown'; detail: string }
  /** It has certainly not gone out, and nor would any other until somebody has seen to the cause. */
  | { outcome: 'blocked'; detail: string };

export interface Gateway {
  /** Does not reject: whatever goes wrong is a result. */
  send(message: Message): Promise<SendResult>;
  close(): void;
  /** The most that all sends together hand to the provider in a minute. */
  perMinute?: number;
}

/** All in which mail and SMS differ, as far as choosing recipients, sending and the log go. */
export interface Channel {
  name: ChannelName;
  /** The field of a contact, and the column titles of a list, that hold an address. */
  field: 'email' | 'mobile';
  headers: readonly string[];
  /** Whether addresses are masked wherever they are shown. */
  sensitive: boolean;
  /** How many messages are on their way at once, and so how many a crash can leave in doubt. */
  atOnce: number;
  /** The addresses on one line of text. */
  readLine(line: string): Written[];
  optedOut?(context: Context, addresses: readonly string[]): Promise<Set<string>>;
  /** How many messages a text is billed as, or why it cannot be sent. */
  bill?(text: string): number | string;
  /** A longer value of a variable may be refused. */
  longestValue?: number;
  /** Runs in the transaction that notes a round's answers. */
  afterRound?(context: WriteContext, dispatchId: string): Promise<void>;
  readiness(handle: Handle): Promise<ProviderReadiness>;
  /** Throws a `Refusal` unless it has all that it needs. */
  open(handle: Handle, dispatchId: string, content: Content): Promise<Gateway>;
}
