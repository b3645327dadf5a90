import type { Migration } from '@qmc/database';
import { sql } from 'kysely';

export const largeFiles: Migration = {
  name: '007-large-files',
  async up({ db }) {
    const { schema } = db;
    // SQLite cannot change a column's type, so both engines take the long way.
    await schema.alterTable('upload').renameColumn('bytes', 'narrowBytes').execute();
    await schema
      .alterTable('upload')
      .addColumn('bytes', 'bigint', (column) => column.notNull().defaultTo(0))
      .execute();
    await sql`update upload set bytes = narrow_bytes`.execute(db);
    await schema.alterTable('upload').dropColumn('narrowBytes').execute();
    await schema
      .createTable('looseFile')
      .addColumn('key', 'text', (column) => column.primaryKey())
      .addColumn('keptUntil', 'text')
      .execute();
  },
};
