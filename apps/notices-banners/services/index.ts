import type { Tone } from '@qmc/contract';
import type { Contact } from '@qmc/records/server';
import { registered } from '@qmc/server-kit';
import type { Context, Handle, WriteContext } from '@qmc/server-kit';

export type MessageChannel = 'mail' | 'sms';

/** One message to one contact. Letters are never merged, even where they go to one address. */
export interface Letter {
  contact: Contact;
  /** What a variable can stand for, by name. A list becomes one line for each item. */
  facts: Readonly<Record<string, string | readonly string[]>>;
}

export interface Mailing {
  channel: MessageChannel;
  /** The name of the contacts' record type, which the actor must be allowed to view. */
  source: string;
  /** What the send log gives as its origin. */
  origin: string;
  /** An SMS can be checked with any wording, but sent only from a template. */
  wording: { templateId: string } | { title: string; subject: string | null; body: string };
  /** Each `${variable}` takes a fact of each letter, or one text. */
  bindings: readonly { variable: string; fact?: string; text?: string }[];
  letters: readonly Letter[];
}

export interface MessageTemplate {
  id: string;
  name: string;
  variables: string[];
}

export interface MailingCheck {
  /** In the order of the letters. A mobile number is masked, and a letter with an obstacle is not sent. */
  letters: { address: string; obstacle: string | null }[];
  /** `warning` is about all the letters: what the provider may object to. */
  sample: {
    name: string | null;
    address: string;
    subject: string | null;
    body: string;
    warning: string | null;
  } | null;
  /** Null for mail. */
  billed: number | null;
}

export interface LetterOutcome {
  label: string;
  tone: Tone;
  detail: string | null;
  /** It has certainly not arrived. */
  failed: boolean;
}

export interface SendProgress {
  label: string;
  tone: Tone;
  running: boolean;
  /** Why it is paused, and who can have it go on. */
  obstacle: string | null;
  counts: { label: string; count: number }[];
  /** Of its page in the send log, if the actor may see it there. */
  address: string | null;
}

/**
 * Lets any domain write to contacts without knowing who keeps the outbox. It asks for no right to send or to read
 * the log: the caller's route must have a permission of its own.
 */
export interface Messenger {
  /** What keeps a channel from sending, with the page of its settings for an actor who may change them. */
  obstacle(
    handle: Handle,
    channel: MessageChannel,
  ): Promise<{ message: string; address: string | null } | null>;
  templates(context: Context, channel: MessageChannel): Promise<MessageTemplate[]>;
  check(context: Context, mailing: Mailing): Promise<MailingCheck>;
  /**
   * Queues a mailing, unless the number of letters to be sent differs from `expected`. A repeat of the request gets
   * the first one's id and calls neither function. `onQueued` runs in the transaction, with the indexes of those letters.
   */
  send(
    handle: Handle,
    request: { channel: MessageChannel; requestKey: string; expected?: number },
    compose: () => Promise<Mailing>,
    onQueued: (context: WriteContext, sendId: string, sent: readonly number[]) => Promise<void>,
  ): Promise<{ id: string }>;
  progress(context: Context, sendId: string): Promise<SendProgress>;
  /** By the index of each letter asked about. */
  outcomes(context: Context, sendId: string, letters: readonly number[]): Promise<Map<number, LetterOutcome>>;
}

export function messengerOf({ catalog }: Pick<Context, 'catalog'>): Messenger {
  const messenger = registered(catalog, 'messenger')[0];
  if (!messenger) throw new Error('No domain registers a messenger');
  return messenger;
}

declare module '@qmc/server-kit' {
  interface Feature {
    /** Sends mail and SMS for other domains. */
    messenger?: Messenger;
  }
}

export { noticeDrafterOf } from './notice-drafter';
export type { Announcement, Block, NoticeDrafter } from './notice-drafter';
