import type { Migration } from '@qmc/server-kit';
import type { CreateTableBuilder } from 'kysely';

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
        .addColumn('commit', 'text')
        .addColumn('notes', 'text')
        .addColumn('usedAt', 'text', (column) => column.notNull())
        .addColumn('prunedAt', 'text')
        .addPrimaryKeyConstraint('releaseKey', ['remote', 'version'])
        .execute();
      await schema
        .createTable('liveRelease')
        .addColumn('remote', sortableText, (column) => column.primaryKey())
        .addColumn('version', 'text', (column) => column.notNull())
        .addColumn('chosen', 'integer', (column) => column.notNull())
        .addColumn('watchUntil', 'text')
        .addForeignKeyConstraint('liveReleaseExists', ['remote', 'version'], 'release', ['remote', 'version'])
        .execute();
      await schema
        .createTable('canaryRelease')
        .addColumn('remote', sortableText, (column) => column.primaryKey())
        .addColumn('version', 'text', (column) => column.notNull())
        .addColumn('roleIds', 'text')
        .addColumn('percent', 'integer', (column) => column.notNull())
        .addColumn('watchUntil', 'text')
        .addForeignKeyConstraint('canaryReleaseExists', ['remote', 'version'], 'release', [
          'remote',
          'version',
        ])
        .execute();
      await schema
        .createTable('releasePreview')
        .addColumn('sessionId', 'text', (column) =>
          column.notNull().references('session.id').onDelete('cascade'),
        )
        .addColumn('remote', sortableText, (column) => column.notNull())
        .addColumn('version', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('releasePreviewKey', ['sessionId', 'remote'])
        .execute();
      await schema
        .createTable('releaseEvent')
        .addColumn('remote', sortableText, (column) => column.notNull())
        .addColumn('step', 'integer', (column) => column.notNull())
        .addColumn('kind', 'text', (column) => column.notNull())
        .addColumn('version', 'text', (column) => column.notNull())
        .addColumn('previous', 'text')
        .addColumn('detail', 'text')
        .addColumn('at', 'text', (column) => column.notNull())
        .addColumn('actorLogin', 'text', (column) => column.notNull())
        .addColumn('tokenName', 'text')
        .addPrimaryKeyConstraint('releaseEventKey', ['remote', 'step'])
        .execute();
      const perUser = (table: string): CreateTableBuilder<string, string> =>
        schema
          .createTable(table)
          .addColumn('remote', sortableText, (column) => column.notNull())
          .addColumn('version', 'text', (column) => column.notNull())
          .addColumn('accountId', 'text', (column) =>
            column.notNull().references('account.id').onDelete('cascade'),
          )
          .addColumn('at', 'text', (column) => column.notNull())
          .addPrimaryKeyConstraint(`${table}Key`, ['remote', 'version', 'accountId']);
      await perUser('releaseUse').execute();
      await perUser('releaseFailure')
        .addColumn('kind', 'text', (column) => column.notNull())
        .addColumn('screen', 'text', (column) => column.notNull())
        .addColumn('message', 'text', (column) => column.notNull())
        .addColumn('count', 'integer', (column) => column.notNull())
        .addColumn('recoveredOn', 'text')
        .addColumn('watchedUntil', 'text')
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
  {
    name: '004-programs',
    adds: {
      tables: {
        program: {
          columns: { version: 'text', provided: 'text', serves: 'text', bundled: 'text' },
          key: ['version'],
        },
        programChange: {
          columns: { step: 'integer', version: 'text', at: 'text', migrations: 'text' },
          key: ['step'],
        },
      },
    },
  },
  {
    name: '005-identities-and-messages',
    adds: {
      tables: {
        outsideIdentity: {
          columns: {
            accountId: 'text',
            provider: 'text',
            realm: 'text',
            subject: 'text',
            linkedAt: 'text',
            linkedBy: 'text',
          },
          key: ['accountId', 'provider'],
          required: ['realm', 'subject'],
          unique: [['provider', 'realm', 'subject']],
        },
        providerVisit: {
          columns: {
            state: 'text',
            cookieHash: 'text',
            provider: 'text',
            callback: 'text',
            secret: 'text',
            returnTo: 'text',
            sessionId: 'text',
            expiresAt: 'text',
          },
          key: ['state'],
        },
        signInOrigin: { columns: { accountId: 'text', origin: 'text' }, key: ['accountId'] },
        messageChoice: {
          columns: { accountId: 'text', channel: 'text', kind: 'text', timing: 'text' },
          key: ['accountId', 'channel', 'kind'],
        },
        outgoingMessage: {
          columns: {
            id: 'sortableText',
            accountId: 'text',
            channel: 'text',
            kind: 'text',
            title: 'text',
            address: 'text',
            at: 'text',
            state: 'text',
            dueAt: 'text',
            attempts: 'integer',
            triedAt: 'text',
            detail: 'text',
            receiptId: 'text',
          },
          key: ['id'],
        },
      },
      indexes: {
        outgoingMessage: [
          ['channel', 'state', 'dueAt'],
          ['accountId', 'id'],
        ],
      },
    },
  },
];
