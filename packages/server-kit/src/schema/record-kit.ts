import type { Migration } from '@qmc/database';
import { key, ownedBy, required } from './column-rules';

export const recordKit: Migration = {
  name: '005-record-kit',
  async up({ db: { schema }, sortableText }) {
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
      .addColumn('note', 'text')
      .addColumn('auditId', 'text', required)
      .addPrimaryKeyConstraint('recordHistoryKey', ['resource', 'recordId', 'version'])
      .execute();
    await schema.alterTable('upload').addColumn('picture', 'text').execute();
    await schema
      .alterTable('upload')
      .addColumn('fileName', 'text', (column) => column.notNull().defaultTo(''))
      .execute();
    await schema.createIndex('uploadByRecord').on('upload').columns(['resource', 'recordId']).execute();
    await schema
      .createTable('addRequest')
      .addColumn('key', 'text', key)
      .addColumn('recordId', 'text', required)
      .addColumn('expiresAt', 'text', required)
      .execute();
    await schema
      .createTable('savedView')
      .addColumn('accountId', 'text', ownedBy('account.id'))
      .addColumn('resource', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('search', 'text', required)
      .addColumn('createdAt', 'text', required)
      .addPrimaryKeyConstraint('savedViewKey', ['accountId', 'resource', 'name'])
      .execute();
    await schema
      .createTable('job')
      .addColumn('id', sortableText, key)
      .addColumn('kind', 'text', required)
      .addColumn('state', 'text', required)
      .addColumn('actorId', 'text', required)
      .addColumn('address', 'text')
      .addColumn('limitedTo', 'text')
      .addColumn('byCommand', 'integer', required)
      .addColumn('lease', 'text')
      .addColumn('leaseUntil', 'text', required)
      .addColumn('attempts', 'integer', required)
      .addColumn('error', 'text')
      .execute();
    await schema.createIndex('jobByState').on('job').column('state').execute();
    await schema
      .createTable('recordImport')
      .addColumn('id', sortableText, key)
      .addColumn('resource', 'text', required)
      .addColumn('createdBy', 'text', required)
      .addColumn('createdAt', 'text', required)
      .addColumn('expiresAt', 'text')
      .addColumn('fileName', 'text', required)
      .addColumn('state', 'text', required)
      .addColumn('rowCount', 'integer', required)
      .addColumn('rowsDone', 'integer', required)
      .addColumn('auditId', 'text')
      .addColumn('choices', 'text', required)
      .addColumn('outline', 'text')
      .addColumn('problem', 'text')
      .addColumn('counts', 'text', required)
      .addColumn('preview', 'text')
      .addColumn('undo', 'text')
      .execute();
    await schema
      .createIndex('recordImportByUploader')
      .on('recordImport')
      .columns(['createdBy', 'resource', 'id'])
      .execute();
    await schema
      .createTable('importRejection')
      .addColumn('importId', 'text', ownedBy('recordImport.id'))
      .addColumn('row', 'integer', required)
      .addColumn('title', 'text')
      .addColumn('column', 'text')
      .addColumn('message', 'text', required)
      .addPrimaryKeyConstraint('importRejectionKey', ['importId', 'row'])
      .execute();
    await schema
      .createTable('importBatch')
      .addColumn('importId', 'text', ownedBy('recordImport.id'))
      .addColumn('position', 'integer', required)
      .addColumn('written', 'text', required)
      .addPrimaryKeyConstraint('importBatchKey', ['importId', 'position'])
      .execute();
  },
};
