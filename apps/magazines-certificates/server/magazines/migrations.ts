import type { Migration } from '@qmc/server-kit';
import { sql } from 'kysely';

export const migrations: Migration[] = [
  {
    name: '040-magazines',
    async up({ db, recordTable }) {
      await recordTable('qualityMagazine')
        .addColumn('title', 'text', (column) => column.notNull())
        .addColumn('journal', 'text', (column) => column.notNull())
        .addColumn('year', 'integer', (column) => column.notNull())
        .addColumn('kind', 'text', (column) => column.notNull())
        .addColumn('issue', 'integer', (column) => column.notNull())
        .addColumn('lastIssue', 'integer')
        .addColumn('cumulative', 'integer')
        .addColumn('issuedOn', 'text')
        .addColumn('issn', 'text')
        .addColumn('cn', 'text')
        .addColumn('theme', 'text')
        .addColumn('fileName', 'text')
        .addColumn('entryCount', 'integer')
        .addColumn('pageOffset', 'integer')
        .addColumn('status', 'text', (column) => column.notNull())
        .addUniqueConstraint('magazineIssue', ['journal', 'year', 'kind', 'issue'])
        .execute();

      await db.schema
        .createTable('magazineEntry')
        .addColumn('magazineId', 'text', (column) => column.notNull().references('qualityMagazine.id'))
        .addColumn('position', 'integer', (column) => column.notNull())
        .addColumn('column', 'text')
        .addColumn('title', 'text', (column) => column.notNull())
        .addColumn('author', 'text')
        .addColumn('page', 'integer', (column) => column.notNull())
        .addPrimaryKeyConstraint('magazineEntryPlace', ['magazineId', 'position'])
        .execute();
    },
  },
  {
    name: '041-drawn-covers',
    // The console drew an issue's first cover straight after its PDF came, and named it like any other.
    async up({ db }) {
      await sql`
        update upload set file_name = '取自文件的封面.jpg'
        where resource = 'qualityMagazine' and picture = 'cover' and (
          select max(version) from record_history
          where resource = upload.resource and record_id = upload.record_id and action = 'attach' and note = '封面.jpg'
        ) = 1 + (
          select min(version) from record_history
          where resource = upload.resource and record_id = upload.record_id and changes like '%"fileName"%'
        )`.execute(db);
    },
  },
];
