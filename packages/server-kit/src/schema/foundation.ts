import type { Migration } from '@qmc/database';
import { key, ownedBy, required, unique } from './column-rules';
import { largeFiles } from './large-files';
import { logs } from './log-tables';
import { monitoring } from './monitoring-tables';
import { recordKit } from './record-kit';
import { signIn } from './sign-in-tables';

const access: Migration = {
  name: '001-access',
  async up({ db: { schema }, recordTable, sortableText }) {
    await recordTable('unit')
      .addColumn('parentId', 'text', (column) => column.references('unit.id'))
      .addColumn('name', 'text', required)
      .addColumn('nameSort', sortableText, required)
      .addColumn('code', 'text', (column) => column.unique())
      .addColumn('position', 'integer')
      .addColumn('head', 'text')
      .addColumn('landline', 'text')
      .addUniqueConstraint('unitName', ['parentId', 'name'])
      .execute();
    await recordTable('role')
      .addColumn('name', 'text', unique)
      .addColumn('nameSort', sortableText, required)
      .addColumn('scope', 'text', required)
      .addColumn('unitIds', 'text')
      .addColumn('secondFactor', 'text')
      .addColumn('remark', 'text')
      .execute();
    await schema
      .createTable('rolePermission')
      .addColumn('roleId', 'text', ownedBy('role.id'))
      .addColumn('permission', 'text', required)
      .addPrimaryKeyConstraint('rolePermissionKey', ['roleId', 'permission'])
      .execute();
    await recordTable('account')
      .addColumn('login', sortableText, unique)
      .addColumn('name', 'text', required)
      .addColumn('nameSort', sortableText, required)
      .addColumn('roleIds', 'text')
      .addColumn('status', 'text', required)
      .addColumn('mobile', 'text')
      .addColumn('email', 'text')
      .addColumn('landline', 'text')
      .addColumn('remark', 'text')
      .addColumn('avatarName', 'text')
      .addColumn('passwordHash', 'text')
      .addColumn('passwordSetAt', 'text')
      .addColumn('passwordChosenAt', 'text')
      .addColumn('mustChangePassword', 'integer', (column) => column.notNull().defaultTo(0))
      .addColumn('signedInAt', 'text')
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
      .addColumn('version', 'integer', (column) => column.notNull().defaultTo(1))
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

const fileHolds: Migration = {
  name: '009-backups',
  up: ({ db }) =>
    db.schema
      .createTable('fileHold')
      .addColumn('id', 'text', key)
      .addColumn('keptUntil', 'text', required)
      .execute(),
};

const removedAttachments: Migration = {
  name: '010-removed-attachments',
  up: ({ db }) => db.schema.alterTable('upload').addColumn('removedAt', 'text').execute(),
};

const upgrades: Migration = {
  name: '011-upgrades',
  // Programs before this one cannot run beside a newer one, nor after it.
  async up({ db: { schema } }) {
    for (const column of ['startedAt', 'name', 'version'])
      await schema.alterTable('serverInstance').addColumn(column, 'text').execute();
  },
};

const replies: Migration = {
  name: '012-kept-replies',
  adds: { tables: { keptReply: { columns: { key: 'text', reply: 'text', at: 'text' }, key: ['key'] } } },
};

const folders: Migration = {
  name: '013-upload-folders',
  adds: { tables: { uploadFolder: { columns: { name: 'text', folder: 'text' }, key: ['name'] } } },
};

export const foundation = {
  name: 'foundation',
  migrations: [
    access,
    settingsAndMenu,
    logs,
    eventsAndUploads,
    recordKit,
    signIn,
    largeFiles,
    monitoring,
    fileHolds,
    removedAttachments,
    upgrades,
    replies,
    folders,
  ],
};
