import { listTodo, recordSearch } from '@qmc/records/server';
import type { Figure } from '@qmc/records/server';
import type { SearchSource, TileSource } from '@qmc/server-kit';
import { notice, NOTICE_PAGES, noticePage, PUBLISH_NOTICES, WRITE_NOTICES } from '../../contract';

const list = { type: notice, path: NOTICE_PAGES.list };

export const tiles: TileSource[] = [
  listTodo(PUBLISH_NOTICES, list, '待审核的通知', () => ({ stage: 'reviewing' }), 'decision'),
  listTodo(WRITE_NOTICES, list, '我未送审或被驳回的通知', (authorId) => ({
    stage: ['draft', 'rejected'],
    authorId,
  })),
];

export const figure: Figure = {
  ...list,
  name: 'notices',
  label: '通知',
  group: '信息发布',
  unit: '篇',
  datedBy: 'createdAt',
  by: ['status', 'stage', 'authorId'],
};

export const search: SearchSource = recordSearch({ ...list, pageOf: (id) => noticePage('detail', id) });
