import { permissionOf } from '@qmc/contract';
import { countInList, monthlyTrend, monthRange, recordSearch } from '@qmc/server-kit';
import type { TileSource } from '@qmc/server-kit';
import { enterprise } from '../../contract';

export const enterpriseList = { type: enterprise, path: '/enterprise/list' };

export const enterpriseSearch = recordSearch(enterpriseList, 'creditCode');

export const enterpriseTiles: TileSource[] = [
  {
    permission: permissionOf(enterprise, 'update'),
    tiles: async (context) => [
      {
        kind: 'todo',
        ...(await countInList(context, enterpriseList, '补录企业的统一社会信用代码', {
          creditCode: { blank: true },
        })),
      },
      {
        kind: 'todo',
        ...(await countInList(context, enterpriseList, '补录企业的联系人', { contact: { blank: true } })),
      },
    ],
  },
  {
    permission: permissionOf(enterprise, 'view'),
    tiles: async (context) => [
      { kind: 'figure', ...(await countInList(context, enterpriseList, '企业总数')) },
      {
        kind: 'figure',
        ...(await countInList(context, enterpriseList, '本月新增企业', { createdAt: monthRange(0) })),
      },
      await monthlyTrend(context, enterpriseList, '近 12 个月新增企业'),
    ],
  },
];
