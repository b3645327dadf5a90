import type { ListQuery, Tone } from '@qmc/contract';
import { recordAddress } from '@qmc/records/contract';
import type { TimelineEvent } from '@qmc/records/contract';
import { listRecords, rowsFound } from '@qmc/records/server';
import type { TimelineSource } from '@qmc/records/server';
import type { Context } from '@qmc/server-kit';
import { assessment, ASSESSMENTS_PAGE, isOverdue, OPEN } from '../contract';
import type { Assessment } from '../contract';
import { tablesOf } from './tables';
import type { CaseRow } from './tables';

const LATEST = 100;

type Event = Omit<TimelineEvent, 'resource'>;

/** Where a case stands, dated by its decision, its visit or its application. */
function eventOf(record: Assessment, label: string): Event {
  const { id, number, labels, level, grantedLevel, status, decidedOn, stageFrom, appliedOn } = record;
  const tones: Record<string, Tone> = assessment.fields.status.tones;
  return {
    happenedOn:
      decidedOn ?? (status === 'passed' || status === 'failed' ? appliedOn : (stageFrom ?? appliedOn)),
    label,
    tone: tones[status] ?? 'default',
    note: `${String(labels.schemeId)} ${grantedLevel ?? level}，${String(labels.kind)}，${String(labels.status)}，${String(number)}`,
    address: recordAddress(ASSESSMENTS_PAGE, id),
  };
}

async function casesWith(context: Context, filters: ListQuery['filters']): Promise<Assessment[]> {
  return (await listRecords(context, assessment, { filters, size: LATEST })).content.reverse();
}

export const timelines: TimelineSource[] = [
  {
    type: assessment,
    about: 'enterprise',
    events: async (context, enterpriseId) =>
      (await casesWith(context, { enterpriseId })).flatMap((record) => {
        const now = eventOf(record, `评估：${String(record.labels.status)}`);
        const applied = {
          ...now,
          happenedOn: record.appliedOn,
          label: '评估：申请',
          tone: 'default' as const,
          note: `${String(record.labels.schemeId)} ${record.level}，${String(record.labels.agencyId)}`,
        };
        return record.status === 'applied' ? [now] : [applied, now];
      }),
    async standings(context, ids) {
      const open = await rowsFound(context, assessment, { filters: { status: OPEN } })
        .where('enterpriseId', 'in', ids)
        .select(['id', 'enterpriseId', 'kind', 'status', 'dueOn'])
        .orderBy('id')
        .$castTo<CaseRow>()
        .execute();
      const { kind: kinds, status: statuses } = assessment.fields as Record<
        'kind' | 'status',
        { options: Record<string, string> }
      >;
      return open.map(({ id, enterpriseId, kind, status, dueOn }) => ({
        of: enterpriseId,
        label: `${String(kinds.options[kind])} · ${String(statuses.options[status])}`,
        tone: isOverdue({ dueOn }) ? 'error' : 'processing',
        note: isOverdue({ dueOn }) ? '超期' : null,
        address: recordAddress(ASSESSMENTS_PAGE, id),
      }));
    },
  },
  {
    type: assessment,
    about: 'agency',
    events: async (context, agencyId) =>
      (await casesWith(context, { agencyId })).map((record) => eventOf(record, record.name)),
  },
  {
    type: assessment,
    about: 'evaluator',
    events: async (context, id) =>
      (await casesWith(context, { teamIds: id })).map((record) => ({
        ...eventOf(record, `${record.name}（${record.leaderId === id ? '组长' : '组员'}）`),
        happenedOn: record.visitFrom ?? record.appliedOn,
      })),
  },
  {
    type: assessment,
    about: 'certificate',
    async events(context, certificateId) {
      const entries = await tablesOf(context)
        .selectFrom('approvalEntry')
        .select('id')
        .where('certificateId', '=', certificateId)
        .execute();
      const origins =
        entries.length > 0 ? await casesWith(context, { entryId: entries.map(({ id }) => id) }) : [];
      return [
        ...origins.map((record) => eventOf(record, '发证依据的评估项目')),
        ...(await casesWith(context, { certificateId })).map((record) =>
          eventOf(record, `${String(record.labels.kind)}项目`),
        ),
      ];
    },
  },
];
