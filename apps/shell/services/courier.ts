import type { Context, Handle } from '@qmc/server-kit';
import type { CourierChannel } from '../contract';

export interface OutgoingText {
  subject: string;
  /** Plain text, with the links. */
  body: string;
}

export type Handover =
  | { outcome: 'accepted'; receiptId: string | null }
  /** It has certainly not gone out, for a cause that may pass. */
  | { outcome: 'deferred' | 'blocked'; detail: string }
  /** `unknown` may have gone out. Neither is tried again. */
  | { outcome: 'refused' | 'unknown'; detail: string };

/** Takes the bell's messages to staff over one channel. */
export interface Courier {
  channel: CourierChannel;
  /** Of a body, in UTF-8. */
  maxBytes: number;
  isSetUp(context: Context): Promise<boolean>;
  recipientOf(context: Context, accountId: string): Promise<string | undefined>;
  /** Does not reject: whatever goes wrong is an outcome. */
  send(handle: Handle, recipient: string, text: OutgoingText): Promise<Handover>;
  /** For a provider that accepts first and fails later: why it has, if it has. */
  failureOf?(receiptId: string): Promise<string | undefined>;
}

declare module '@qmc/server-kit' {
  interface Feature {
    couriers?: readonly Courier[];
  }
}
