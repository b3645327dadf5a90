import { addDays, today } from '@qmc/contract';
import { permissionOf, writeListAddress } from '@qmc/records/contract';
import type { ListState, Measure } from '@qmc/records/contract';
import { actionTodo, listTodo, rowsFound } from '@qmc/records/server';
import type { Figure } from '@qmc/records/server';
import type { Context, TileSource } from '@qmc/server-kit';
import { sql } from 'kysely';
import {
  ASSESSING,
  assessment,
  ASSESSMENTS_PAGE,
  DUE_PARAMETER,
  meeting,
  MEETINGS_PAGE,
  sheetAddress,
} from '../contract';
import { readDue } from './cases/due';
import { waitingCases } from './meetings/sheet';
import { tablesOf } from './tables';

export const cases = { type: assessment, path: ASSESSMENTS_PAGE };

const meetings = { type: meeting, path: MEETINGS_PAGE, pageOf: sheetAddress };
const WORK = permissionOf(assessment, 'update');

export const tiles: TileSource[] = [
  actionTodo(cases, {
    label: '待决定的评估项目',
    verbs: ['decide'],
    filters: () => ({ status: 'reviewing', review: 'staff' }),
    urgency: 'decision',
  }),
  actionTodo(meetings, {
    label: '待决定的评审会',
    verbs: ['conclude'],
    filters: () => ({ status: 'planned', heldOn: { to: today() } }),
    urgency: 'decision',
  }),
  {
    permission: permissionOf(meeting, 'update'),
    async tiles(context) {
      const waiting = (await waitingCases(context)).filter(({ review }) => review === 'panel');

      return [{ kind: 'todo', label: '待安排专家评审的项目', count: waiting.length, address: MEETINGS_PAGE }];
    },
  },
  listTodo(WORK, cases, '超期的评估项目', () => ({ dueOn: { to: addDays(today(), -1) } }), 'overdue'),
  actionTodo(cases, { label: '待受理的评估申请', verbs: ['accept'], filters: () => ({ status: 'applied' }) }),
  actionTodo(cases, {
    label: '待组队的评估项目',
    verbs: ['appoint'],
    filters: () => ({ status: 'accepted' }),
  }),
  actionTodo(cases, {
    label: '待提交报告的评估项目',
    verbs: ['submitReport', 'confirmCorrection', 'endVisit', 'startVisit'],
    filters: () => ({ status: ASSESSING }),
  }),
  {
    permission: permissionOf(assessment, 'add'),
    tiles: async (context) => [
      {
        kind: 'todo',
        label: '该监督或再评估、还没有立项的证书',
        count: (await readDue(context, { size: 1 })).totalElements,
        address: `${ASSESSMENTS_PAGE}?${DUE_PARAMETER}=all`,
      },
    ],
  },
];

const toTenths = (value: number): number => Math.round(value * 10) / 10;

/** A case that went through a stage twice counts once, with both times. */
async function daysInStages(context: Context, filters: ListState['filters']): Promise<Measure> {
  const totals = await tablesOf(context)
    .selectFrom('assessmentStep')
    .select([
      'status',
      sql<number>`cast(sum(days) as bigint)`.as('days'),
      sql<number>`count(distinct assessment_id)`.as('count'),
    ])
    .where(
      'assessmentId',
      'in',
      rowsFound(context, assessment, { filters }).select('id').$castTo<{ id: string }>(),
    )
    .where('action', '!=', 'withdraw')
    .groupBy('status')
    .execute();
  const parts = Object.entries(assessment.fields.status.options).flatMap(([status, label]) =>
    totals
      .filter((each) => each.status === status)
      .map(({ days, count }) => ({ label, count, value: toTenths(days / count) })),
  );
  return { label: '各阶段平均用时', unit: '天', parts };
}

/** Of the cases that have been decided. A pass at a lower level is a pass. */
async function passRates(context: Context, within: ListState['filters']): Promise<Measure> {
  const filters = { ...within, status: ['passed', 'failed'] };
  const totals = await rowsFound(context, assessment, { filters })
    .select([
      'agencyId',
      sql<number>`count(*)`.as('count'),
      sql<number>`count(case when status = 'passed' then 1 end)`.as('passed'),
    ])
    .select(sql<string>`(select name from agency where agency.id = assessment.agency_id)`.as('label'))
    .groupBy('agencyId')
    .execute();
  const parts = totals.map(({ agencyId, label, count, passed }) => ({
    label,
    count,
    value: toTenths((100 * passed) / count),
    address: ASSESSMENTS_PAGE + writeListAddress({ filters: { ...filters, agencyId: String(agencyId) } }),
  }));
  return {
    label: '各机构的通过率',
    unit: '%',
    parts: parts.sort((a, b) => b.count - a.count || a.label.localeCompare(b.label)),
  };
}

export const figure: Figure = {
  ...cases,
  name: 'assessments',
  label: '申请的评估项目',
  group: '评估',
  unit: '项',
  datedBy: 'appliedOn',
  by: ['status', 'kind', 'schemeId', 'agencyId'],
  measures: async (context, filters) => [
    await daysInStages(context, filters),
    await passRates(context, filters),
  ],
};
