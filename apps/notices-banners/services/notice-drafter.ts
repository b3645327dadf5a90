import type { RecordType } from '@qmc/records/contract';
import { registered } from '@qmc/server-kit';
import type { Context, Handle, Upload } from '@qmc/server-kit';
import type { Drafted } from '../contract';

/** Every text is plain, and may have several lines. */
export type Block =
  | { heading: string }
  | { paragraph: string }
  /** How to reach the association, from its first platform that says so. */
  | 'contact'
  | { header?: readonly string[]; rows: readonly (readonly string[])[] };

export interface Announcement {
  /** Tells what is announced from all else of its type. A second draft for it is made only when asked for. */
  key: string;
  title: string;
  summary: string;
  expiresOn: string;
  blocks: readonly Block[];
  /** The notice gets copies of its own. */
  attachments: readonly Upload[];
}

/**
 * Drafts a notice about another domain's record, as the actor. `compose` is called once they are known to be allowed
 * to view that type and to write notices.
 */
export type NoticeDrafter = (
  handle: Handle,
  request: { type: RecordType; besides?: string },
  compose: () => Promise<Announcement>,
) => Promise<Drafted>;

export function noticeDrafterOf({ catalog }: Pick<Context, 'catalog'>): NoticeDrafter {
  const drafter = registered(catalog, 'noticeDrafter')[0];
  if (!drafter) throw new Error('No domain registers a notice drafter');
  return drafter;
}

declare module '@qmc/server-kit' {
  interface Feature {
    /** Drafts notices for other domains. */
    noticeDrafter?: NoticeDrafter;
  }
}
