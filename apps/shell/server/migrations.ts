import type { Migration } from '@qmc/server-kit';

export const migrations: Migration[] = [
  {
    name: '001-sign-in',
    async up({ db: { schema }, sortableText }) {
      await schema
        .createTable('captcha')
        .addColumn('id', sortableText, (column) => column.primaryKey())
        .addColumn('keyHash', 'text', (column) => column.notNull())
        .addColumn('answer', 'text', (column) => column.notNull())
        .addColumn('expiresAt', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createTable('loginLink')
        .addColumn('tokenHash', 'text', (column) => column.primaryKey())
        .addColumn('accountId', 'text', (column) =>
          column.notNull().references('account.id').onDelete('cascade'),
        )
        .addColumn('expiresAt', 'text', (column) => column.notNull())
        .execute();
    },
  },
  {
    name: '002-releases',
    async up({ db: { schema }, sortableText }) {
      await schema
        .createTable('release')
        .addColumn('remote', sortableText, (column) => column.notNull())
        .addColumn('version', 'text', (column) => column.notNull())
        .addColumn('manifest', 'text', (column) => column.notNull())
        .addColumn('contentHash', 'text', (column) => column.notNull())
        .addColumn('bytes', 'integer', (column) => column.notNull())
        .addColumn('bundled', 'integer', (column) => column.notNull())
        .addColumn('publishedAt', 'text', (column) => column.notNull())
        .addColumn('publishedBy', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('releaseKey', ['remote', 'version'])
        .execute();
      await schema
        .createTable('liveRelease')
        .addColumn('remote', sortableText, (column) => column.primaryKey())
        .addColumn('version', 'text', (column) => column.notNull())
        .addColumn('chosen', 'integer', (column) => column.notNull())
        .addForeignKeyConstraint('liveReleaseExists', ['remote', 'version'], 'release', ['remote', 'version'])
        .execute();
      await schema
        .createTable('releaseMove')
        .addColumn('remote', sortableText, (column) => column.notNull())
        .addColumn('step', 'integer', (column) => column.notNull())
        .addColumn('kind', 'text', (column) => column.notNull())
        .addColumn('version', 'text', (column) => column.notNull())
        .addColumn('previous', 'text')
        .addColumn('at', 'text', (column) => column.notNull())
        .addColumn('actorLogin', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('releaseMoveKey', ['remote', 'step'])
        .execute();
    },
  },
  {
    name: '003-weather',
    async up({ db: { schema } }) {
      await schema
        .createTable('chosenCity')
        .addColumn('accountId', 'text', (column) =>
          column.primaryKey().references('account.id').onDelete('cascade'),
        )
        .addColumn('city', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createTable('weatherCache')
        .addColumn('key', 'text', (column) => column.primaryKey())
        .addColumn('answer', 'text', (column) => column.notNull())
        .addColumn('fetchedAt', 'text', (column) => column.notNull())
        .addColumn('expiresAt', 'text', (column) => column.notNull())
        .execute();
    },
  },
];
