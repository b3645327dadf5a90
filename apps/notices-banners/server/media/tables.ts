import type { RowOf } from '@qmc/records/server';
import type { Context, Tables } from '@qmc/server-kit';
import type { Kysely } from 'kysely';
import type { banner, download, friendLink, linkPlacement, video } from '../../contract';

export type MediaTables = {
  banner: RowOf<typeof banner>;
  friendLink: RowOf<typeof friendLink>;
  linkPlacement: RowOf<typeof linkPlacement>;
  video: RowOf<typeof video>;
  download: RowOf<typeof download>;
};

/** Every row, whatever the actor's scope. */
export function mediaTables({ db }: Context): Kysely<Tables & MediaTables> {
  return db.withTables<MediaTables>();
}
