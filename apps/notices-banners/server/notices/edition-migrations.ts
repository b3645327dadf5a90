import type { Migration } from '@qmc/server-kit';

export const editionMigrations: Migration[] = [
  {
    name: '021-past-editions',
    adds: {
      tables: {
        pastEdition: {
          columns: {
            id: 'text',
            noticeId: 'text',
            serial: 'integer',
            title: 'text',
            number: 'text',
            source: 'text',
            summary: 'text',
            expiresOn: 'text',
            body: 'text',
            fileOrder: 'text',
            publishedAt: 'text',
            takenAt: 'text',
            takenBy: 'text',
          },
          key: ['id'],
          required: ['noticeId', 'serial', 'title', 'body', 'takenAt'],
          unique: [['noticeId', 'serial']],
        },
        pastEditionFile: {
          columns: { editionId: 'text', name: 'text', picture: 'text' },
          key: ['editionId', 'name'],
        },
      },
      indexes: { pastEditionFile: [['name']] },
    },
  },
];
