import { countInList, recordSearch } from '@qmc/records/server';
import type { Figure } from '@qmc/records/server';
import type { SearchSource, TileSource } from '@qmc/server-kit';
import { notice, NOTICE_PAGES, noticePage, PUBLISH_NOTICES, WRITE_NOTICES } from '../../contract';

const list = { type: notice, path: NOTICE_PAGES.list };

export const tiles: TileSource[] = [
  {
    permission: PUBLISH_NOTICES,
    tiles: async (context) => [
      { kind: 'todo', ...(await countInList(context, list, '待审核的通知', { stage: 'reviewing' })) },
    ],
  },
  {
    permission: WRITE_NOTICES,
    async tiles(context) {
      const filters = { stage: ['draft', 'rejected'], authorId: context.actor.id ?? '' };
      return [{ kind: 'todo', ...(await countInList(context, list, '我未送审或被驳回的通知', filters)) }];
    },
  },
];

export const figure: Figure = {
  ...list,
  name: 'notices',
  label: '通知',
  datedBy: 'createdAt',
  by: ['status', 'stage', 'authorId'],
};

export const search: SearchSource = recordSearch({ ...list, pageOf: (id) => noticePage('detail', id) });
