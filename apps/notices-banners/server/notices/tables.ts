import type { RowOf } from '@qmc/records/server';
import type { Context, Flag, Tables } from '@qmc/server-kit';
import type { Kysely } from 'kysely';
import type { ContentField, notice, Notice } from '../../contract';
import type { SiteTables } from '../sites/tables';

export type Content = Pick<Notice, ContentField>;

/** The attachments' ids, joined by commas, once they have been reordered. Later ones follow as they came. */
type FileOrder = { fileOrder: string | null };

export type NoticeTables = SiteTables & {
  notice: RowOf<typeof notice>;
  /** Absent until the first change. `revision` counts every change of the body, the fields or the files. */
  noticeDraft: { noticeId: string; revision: number; body: string } & FileOrder;
  /** What was last published. It stays when the notice is taken down. */
  noticeEdition: Content & { noticeId: string; body: string; updatedAt: string } & FileOrder;
  /** An edition's uploads, each with the `picture` that it had then. */
  editionFile: { name: string; noticeId: string; picture: string | null };
  /** An edition that a later one replaced. `publishedAt` is the date that it bore. The outlet reads neither table. */
  pastEdition: Content &
    FileOrder & {
      id: string;
      noticeId: string;
      serial: number;
      body: string;
      publishedAt: string | null;
      takenAt: string;
      takenBy: string | null;
    };
  pastEditionFile: { editionId: string; name: string; picture: string | null };
  noticeDelivery: {
    noticeId: string;
    platformId: string;
    columnId: string;
    startsOn: string | null;
    endsOn: string | null;
    pinned: Flag;
    /** These two follow from the notice, so that one index holds a platform's list. Null unless it is published. */
    listedAt: string | null;
    lastDay: string | null;
  };
  /** An edition's words, in parts. Nothing sets `deletedAt`: the side index wants a record's columns. */
  noticeText: { id: string; noticeId: string; searchText: string; deletedAt: null };
  noticeReads: { noticeId: string; platformId: string; reads: number };
};

/** Every row, whatever the actor's scope. */
export function noticeTables({ db }: Context): Kysely<Tables & NoticeTables> {
  return db.withTables<NoticeTables>();
}

export function contentOf({ title, number, source, summary, expiresOn }: Content): Content {
  return { title, number, source, summary, expiresOn };
}
