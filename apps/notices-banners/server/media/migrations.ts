import type { Migration } from '@qmc/server-kit';
import type { CreateTableBuilder } from 'kysely';

export const migrations: Migration[] = [
  {
    name: '010-media',
    async up({ recordTable, sortableText, index }) {
      const placed = (name: string): CreateTableBuilder<string> =>
        recordTable(name)
          .addColumn('startsOn', 'text')
          .addColumn('endsOn', 'text')
          .addColumn('position', 'integer');
      const withFile = (name: string): CreateTableBuilder<string> =>
        placed(name)
          .addColumn('title', 'text', (column) => column.notNull())
          .addColumn('status', 'text', (column) => column.notNull())
          .addColumn('fileName', 'text');
      const library = (name: string): CreateTableBuilder<string> =>
        withFile(name)
          .addColumn('titleSort', sortableText, (column) => column.notNull())
          .addColumn('platformIds', 'text', (column) => column.notNull())
          .addColumn('category', 'text')
          .addColumn('summary', 'text');

      await withFile('banner')
        .addColumn('platformId', 'text', (column) => column.notNull().references('platform.id'))
        .addColumn('place', 'text', (column) => column.notNull())
        .addColumn('url', 'text')
        .execute();
      await index('banner', 'platformId');
      await library('video').execute();
      await library('download')
        .addColumn('downloadCount', 'integer', (column) => column.notNull().defaultTo(0))
        .execute();
      await recordTable('friendLink')
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('nameSort', sortableText, (column) => column.notNull())
        .addColumn('url', 'text', (column) => column.notNull().unique())
        .addColumn('category', 'text')
        .addColumn('status', 'text', (column) => column.notNull())
        .addColumn('remark', 'text')
        .execute();
      await placed('linkPlacement')
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('platformId', 'text', (column) => column.notNull().references('platform.id'))
        .addColumn('linkId', 'text', (column) => column.notNull().references('friendLink.id'))
        .addColumn('alias', 'text')
        .addUniqueConstraint('linkPlacementOnce', ['platformId', 'linkId'])
        .execute();
      await index('linkPlacement', 'linkId');
    },
  },
];
