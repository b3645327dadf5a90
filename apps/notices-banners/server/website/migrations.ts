import type { Migration } from '@qmc/server-kit';
import { sql } from 'kysely';

// An earlier program would publish without listing, so this needs a stop.
export const migrations: Migration[] = [
  {
    name: '020-websites',
    async up({ db, index, sortableText }) {
      await db.schema
        .alterTable('platform')
        .addColumn('siteStatus', 'text', (column) => column.notNull().defaultTo('unopened'))
        .execute();
      for (const column of ['description', 'address', 'colour', 'navigation'])
        await db.schema.alterTable('platform').addColumn(column, 'text').execute();
      await db.schema.alterTable('platformColumn').addColumn('kind', 'text').execute();

      for (const column of ['listedAt', 'lastDay'])
        await db.schema.alterTable('noticeDelivery').addColumn(column, sortableText).execute();
      await sql`update notice_delivery set
        listed_at = (select case when starts_on > published_at then starts_on else published_at end
          from notice where id = notice_id and status = 'published' and deleted_at is null),
        last_day = coalesce((select expires_on from notice_edition as edition
          where edition.notice_id = notice_delivery.notice_id and (ends_on is null or expires_on < ends_on)), ends_on)`.execute(
        db,
      );
      const listing = ['pinned', 'listedAt', 'noticeId', 'startsOn', 'lastDay'];
      await db.schema
        .createIndex('listingOfPlatform')
        .on('noticeDelivery')
        .columns(['platformId', ...listing, 'columnId'])
        .execute();
      await db.schema
        .createIndex('listingOfColumn')
        .on('noticeDelivery')
        .columns(['columnId', ...listing])
        .execute();

      await db.schema
        .createTable('noticeText')
        .addColumn('id', sortableText, (column) => column.primaryKey())
        .addColumn('noticeId', 'text', (column) => column.notNull().references('notice.id'))
        .addColumn('deletedAt', 'text')
        .addColumn('searchText', 'text', (column) => column.notNull())
        .execute();
      await index('noticeText', 'noticeId');

      await db.schema
        .createTable('noticeReads')
        .addColumn('noticeId', 'text', (column) => column.notNull())
        .addColumn('platformId', 'text', (column) => column.notNull())
        .addColumn('reads', 'bigint', (column) => column.notNull())
        .addPrimaryKeyConstraint('noticeReadsKey', ['noticeId', 'platformId'])
        .execute();
    },
  },
];
