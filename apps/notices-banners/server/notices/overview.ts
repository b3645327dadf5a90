import { actionTodo, recordSearch } from '@qmc/records/server';
import type { Figure } from '@qmc/records/server';
import type { SearchSource, TileSource } from '@qmc/server-kit';
import { notice, NOTICE_PAGES, noticePage } from '../../contract';

const list = {
  type: notice,
  path: NOTICE_PAGES.list,
  pageOf: (id: string): string => noticePage('detail', id),
};

export const tiles: TileSource[] = [
  actionTodo(list, {
    label: '待审核的通知',
    verbs: ['publish'],
    filters: () => ({ stage: 'reviewing' }),
    shows: ['authorId'],
    urgency: 'decision',
  }),
  actionTodo(list, {
    label: '我未送审或被驳回的通知',
    verbs: ['submit'],
    filters: (authorId) => ({ stage: ['draft', 'rejected'], authorId }),
    shows: ['stage'],
  }),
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

export const search: SearchSource = recordSearch(list);
