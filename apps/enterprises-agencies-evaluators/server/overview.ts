import { addDays, today } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import type { ListState } from '@qmc/records/contract';
import { countInList, listTodo, monthlyTrend, monthRange } from '@qmc/records/server';
import type { ListPage } from '@qmc/records/server';
import type { TileSource } from '@qmc/server-kit';
import { lists } from './lists';

type Filters = () => ListState['filters'];

const RENEWAL_DAYS = 90;
const { enterprise, agency, evaluator } = lists;

function figure(list: ListPage, label: string, filters: Filters = () => ({})): TileSource {
  return {
    permission: permissionOf(list.type, 'view'),
    tiles: async (context) => [{ kind: 'figure', ...(await countInList(context, list, label, filters())) }],
  };
}

export const tiles: TileSource[] = [
  listTodo(
    'enterprise:update',
    enterprise,
    '补录企业的统一社会信用代码',
    () => ({ creditCode: { blank: true } }),
    'blank',
  ),
  listTodo(
    'enterprise:update',
    enterprise,
    '补录企业的联系人',
    () => ({ contact: { blank: true } }),
    'blank',
  ),
  listTodo('evaluator:update', evaluator, `注册已到期或 ${RENEWAL_DAYS} 天内到期的评审员`, () => ({
    status: 'registered',
    validTo: { to: addDays(today(), RENEWAL_DAYS) },
  })),
  figure(enterprise, '企业总数'),
  figure(enterprise, '本月新增企业', () => ({ createdAt: monthRange(0) })),
  figure(agency, '正常的评价机构', () => ({ status: 'normal' })),
  figure(evaluator, '在册评审员', () => ({ registeredOn: { from: today(), to: today() } })),
  {
    permission: permissionOf(enterprise.type, 'view'),
    tiles: async (context) => [await monthlyTrend(context, enterprise, '近 12 个月新增企业')],
  },
];
