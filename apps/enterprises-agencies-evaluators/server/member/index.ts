import { today } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import { actionTodo, assertInScope, getRecord, listTodo, recordRoutes } from '@qmc/records/server';
import type { Figure } from '@qmc/records/server';
import { Refusal, route } from '@qmc/server-kit';
import type { Feature } from '@qmc/server-kit';
import { ADMITTED, defaulters, member, memberApi, printMemberships } from '../../contract';
import { readDuesPolicy } from '../dues/policy';
import { lists } from '../lists';
import { memberActions, memberGuard } from './actions';
import { arrearsByHand } from './arrears-by-hand';
import { duesCycleMigration } from './migration';
import { pastStates } from './past-states';
import { membershipsOfEnterprises } from './timeline';

const UPDATE = permissionOf(member, 'update');

const counted = {
  ...lists.member,
  group: '会员',
  unit: '家',
  by: ['tier', 'branchId', 'region', 'kind'],
} as const;

const figures: Figure[] = [
  {
    ...counted,
    name: 'members',
    label: '会员',
    note: '含欠费的和个人会员',
    datedBy: 'memberOn',
    asOf: 'end',
  },
  {
    ...counted,
    name: 'individual-members',
    label: '其中个人会员',
    unit: '人',
    filters: () => ({ kind: 'person' }),
    datedBy: 'memberOn',
    asOf: 'end',
    by: ['tier'],
  },
  {
    ...counted,
    name: 'joined-members',
    label: '入会',
    note: '含重新入会',
    filters: () => ({ enteredOn: { to: today() } }),
    datedBy: 'enteredOn',
  },
  {
    ...counted,
    name: 'left-members',
    label: '退会和除名',
    filters: () => ({ exitedOn: { to: today() } }),
    datedBy: 'exitedOn',
  },
  { ...counted, name: 'opening-members', label: '期初会员', datedBy: 'memberOn', asOf: 'start' },
  {
    ...counted,
    name: 'retained-members',
    label: '期初会员中仍在会的',
    datedBy: 'memberOn',
    asOf: 'both',
    share: { of: 'opening-members', label: '续会率' },
  },
];

const printRoute = route(printMemberships, async ({ ids }, call) => {
  const records = [];
  for (const id of ids) records.push(await getRecord(call, member, id));
  const members = [];
  for (const record of records) {
    const { name, number, joinedOn, status, labels } = record;
    assertInScope(call, member, UPDATE, record);
    if (!ADMITTED.some((state) => state === status))
      throw new Refusal(409, `“${name}”现为“${String(labels.status)}”，不能打印会员证书`);
    if (!number) throw new Refusal(409, `“${name}”还没有会员编号，请先编辑补上`);
    members.push({ name, number, joinedOn, tier: labels.tier ?? null });
  }
  return { issuer: (await readDuesPolicy(call)).issuer, members };
});

export const membership: Feature = {
  migrations: [duesCycleMigration],
  actions: [memberActions],
  guards: [memberGuard],
  computedFilters: pastStates,
  timelines: [membershipsOfEnterprises],
  routes: [...recordRoutes(memberApi), printRoute, ...arrearsByHand],
  tiles: [
    actionTodo(lists.member, {
      label: '待批准的入会申请',
      verbs: ['admit'],
      filters: () => ({ status: 'applying' }),
      shows: ['tier'],
      urgency: 'decision',
    }),
    listTodo(UPDATE, lists.member, '连续欠费、待决定会籍的会员', defaulters, 'decision'),
    listTodo(
      UPDATE,
      lists.member,
      '补录会员的入会日期',
      () => ({ status: [...ADMITTED], joinedOn: { blank: true } }),
      'blank',
    ),
    listTodo(
      UPDATE,
      lists.member,
      '补录已退出会员的退会日期',
      () => ({ status: ['withdrawn', 'expelled'], joinedOn: { to: today() }, leftOn: { blank: true } }),
      'blank',
    ),
  ],
  statistics: figures,
};
