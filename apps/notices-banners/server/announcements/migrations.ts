import type { Migration } from '@qmc/server-kit';

export const migrations: Migration[] = [
  {
    name: '022-notice-origins',
    adds: {
      tables: {
        noticeOrigin: {
          columns: { origin: 'text', serial: 'integer', noticeId: 'text', digest: 'text' },
          key: ['origin', 'serial'],
          required: ['noticeId'],
        },
      },
    },
  },
];
