import type { ColumnDefinitionBuilder } from 'kysely';
import type { Migration } from './migrate';

type Column = ColumnDefinitionBuilder;
const key = (column: Column): Column => column.primaryKey();
const required = (column: Column): Column => column.notNull();
const unique = (column: Column): Column => column.notNull().unique();
const ownedBy = (parent: string) => (column: Column) =>
  column.notNull().references(parent).onDelete('cascade');

const access: Migration = {
  name: '001-access',
  async up({ db: { schema }, recordTable }) {
    await recordTable('unit')
      .addColumn('parentId', 'text', (column) => column.references('unit.id'))
      .addColumn('name', 'text', required)
      .execute();
    await recordTable('role')
      .addColumn('code', 'text', unique)
      .addColumn('name', 'text', required)
      .addColumn('scope', 'text', required)
      .execute();
    await schema
      .createTable('rolePermission')
      .addColumn('roleId', 'text', ownedBy('role.id'))
      .addColumn('permission', 'text', required)
      .addPrimaryKeyConstraint('rolePermissionKey', ['roleId', 'permission'])
      .execute();
    await schema
      .createTable('roleUnit')
      .addColumn('roleId', 'text', ownedBy('role.id'))
      .addColumn('unitId', 'text', ownedBy('unit.id'))
      .addPrimaryKeyConstraint('roleUnitKey', ['roleId', 'unitId'])
      .execute();
    await recordTable('account')
      .addColumn('login', 'text', unique)
      .addColumn('name', 'text', required)
      .addColumn('email', 'text')
      .addColumn('landline', 'text')
      .addColumn('avatarName', 'text')
      .addColumn('passwordHash', 'text')
      .addColumn('passwordChosenAt', 'text')
      .addColumn('mustChangePassword', 'integer', required)
      .addColumn('disabled', 'integer', required)
      .execute();
    await schema
      .createTable('accountRole')
      .addColumn('accountId', 'text', ownedBy('account.id'))
      .addColumn('roleId', 'text', ownedBy('role.id'))
      .addPrimaryKeyConstraint('accountRoleKey', ['accountId', 'roleId'])
      .execute();
    await schema
      .createTable('session')
      .addColumn('id', 'text', key)
      .addColumn('accountId', 'text', ownedBy('account.id'))
      .addColumn('tokenHash', 'text', required)
      .addColumn('cookieHash', 'text', unique)
      .addColumn('method', 'text', required)
      .addColumn('remembered', 'integer', required)
      .addColumn('mustChangePassword', 'integer', required)
      .addColumn('address', 'text')
      .addColumn('createdAt', 'text', required)
      .addColumn('seenAt', 'text', required)
      .addColumn('expiresAt', 'text', required)
      .execute();
    await schema
      .createTable('apiToken')
      .addColumn('id', 'text', key)
      .addColumn('accountId', 'text', ownedBy('account.id'))
      .addColumn('name', 'text', required)
      .addColumn('tokenHash', 'text', unique)
      .addColumn('createdAt', 'text', required)
      .addColumn('expiresAt', 'text', required)
      .execute();
    await schema
      .createTable('throttle')
      .addColumn('name', 'text', key)
      .addColumn('hits', 'integer', required)
      .addColumn('expiresAt', 'text', required)
      .execute();
  },
};

const settingsAndMenu: Migration = {
  name: '002-settings-and-menu',
  async up({ db: { schema } }) {
    await schema
      .createTable('storeSetting')
      .addColumn('name', 'text', key)
      .addColumn('value', 'text', required)
      .execute();
    await schema.createTable('installedDefault').addColumn('name', 'text', key).execute();
    await schema
      .createTable('menu')
      .addColumn('id', 'text', key)
      .addColumn('parentId', 'text', (column) => column.references('menu.id').onDelete('cascade'))
      .addColumn('name', 'text', required)
      .addColumn('icon', 'text')
      .addColumn('url', 'text', required)
      .addColumn('component', 'text')
      .addColumn('permission', 'text')
      .addColumn('position', 'integer', required)
      .addColumn('hidden', 'integer', (column) => column.notNull().defaultTo(0))
      .addColumn('alwaysShow', 'integer', (column) => column.notNull().defaultTo(0))
      .addColumn('noCache', 'integer', (column) => column.notNull().defaultTo(1))
      .addColumn('affix', 'integer', (column) => column.notNull().defaultTo(0))
      .addColumn('activeMenu', 'text')
      .execute();
  },
};

const logs: Migration = {
  name: '003-logs',
  async up({ db: { schema } }) {
    await schema
      .createTable('loginLog')
      .addColumn('id', 'text', key)
      .addColumn('at', 'text', required)
      .addColumn('login', 'text', required)
      .addColumn('accountId', 'text')
      .addColumn('event', 'text', required)
      .addColumn('address', 'text')
      .addColumn('userAgent', 'text')
      .execute();
    await schema.createIndex('loginLogByAccount').on('loginLog').columns(['accountId', 'at']).execute();
    await schema
      .createTable('auditLog')
      .addColumn('id', 'text', key)
      .addColumn('at', 'text', required)
      .addColumn('actorId', 'text')
      .addColumn('actorLogin', 'text', required)
      .addColumn('action', 'text', required)
      .addColumn('resource', 'text', required)
      .addColumn('recordId', 'text')
      .addColumn('summary', 'text', required)
      .addColumn('outcome', 'text', required)
      .addColumn('address', 'text')
      .addColumn('requestId', 'text')
      .execute();
    await schema.createIndex('auditLogByTime').on('auditLog').column('at').execute();
    // History outlives the audit log's retention, so auditId is no foreign key.
    await schema
      .createTable('recordHistory')
      .addColumn('resource', 'text', required)
      .addColumn('recordId', 'text', required)
      .addColumn('version', 'integer', required)
      .addColumn('at', 'text', required)
      .addColumn('actorId', 'text')
      .addColumn('action', 'text', required)
      .addColumn('changes', 'text', required)
      .addColumn('auditId', 'text', required)
      .addPrimaryKeyConstraint('recordHistoryKey', ['resource', 'recordId', 'version'])
      .execute();
  },
};

const eventsAndUploads: Migration = {
  name: '004-events-and-uploads',
  async up({ db: { schema }, sortableText }) {
    await schema
      .createTable('topic')
      .addColumn('accountId', 'text', required)
      .addColumn('topic', 'text', required)
      .addColumn('version', 'integer', required)
      .addPrimaryKeyConstraint('topicKey', ['accountId', 'topic'])
      .execute();
    await schema
      .createTable('notification')
      .addColumn('id', sortableText, key)
      .addColumn('accountId', 'text', ownedBy('account.id'))
      .addColumn('level', 'text', required)
      .addColumn('title', 'text', required)
      .addColumn('body', 'text')
      .addColumn('address', 'text')
      .addColumn('at', 'text', required)
      .addColumn('readAt', 'text')
      .execute();
    await schema
      .createIndex('notificationByAccount')
      .on('notification')
      .columns(['accountId', 'id'])
      .execute();
    await schema
      .createTable('upload')
      .addColumn('name', 'text', key)
      .addColumn('resource', 'text', required)
      .addColumn('recordId', 'text', required)
      .addColumn('mediaType', 'text', required)
      .addColumn('bytes', 'integer', required)
      .addColumn('sha256', 'text', required)
      .addColumn('createdBy', 'text')
      .addColumn('createdAt', 'text', required)
      .execute();
  },
};

export const foundation = {
  name: 'foundation',
  migrations: [access, settingsAndMenu, logs, eventsAndUploads],
};
