import { defineOperation, fieldSchema, idSchema, idsSchema } from '@qmc/contract';
import type { Schema } from '@qmc/contract';
import { defineRecord, recordApi, recordVerb } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { DECIDE, RESULTS } from './assessment';
import { VOTES } from './votes';
import type { Result, Vote } from './votes';

export const MEETINGS_PAGE = '/assessment/review';
export const MAX_AGENDA = 60;
const MAX_EXPERTS = 30;

/** Names the meeting whose sheet is open. */
export const SHEET_PARAMETER = 'sheet';

export function sheetAddress(id: string): string {
  return `${MEETINGS_PAGE}?${SHEET_PARAMETER}=${id}`;
}

/** A panel of experts that reviews several cases on one day. */
export const meeting = defineRecord({
  name: 'reviewMeeting',
  area: 'quality',
  label: '评审会',
  title: 'name',
  readable: 'within-scope',
  fields: {
    name: {
      type: 'name',
      label: '会议名称',
      max: 100,
      required: true,
      searchable: true,
      hint: '如“2026 年第一次专家评审会”',
    },
    heldOn: { type: 'date', label: '会议日期', required: true, sortable: true },
    place: { type: 'text', label: '地点', max: 100 },
    chair: { type: 'text', label: '主持人', max: 50 },
    expertIds: { type: 'reference', label: '评审专家', to: 'expert', many: true, required: true },
    status: {
      type: 'status',
      label: '状态',
      options: { planned: '待决定', concluded: '已决定' },
      tones: { planned: 'processing', concluded: 'success' },
      initial: 'planned',
    },
    decidedBy: { type: 'reference', label: '决定人', to: 'account', directory: 'name', derived: true },
    remark: { type: 'text', label: '其他事项', max: 2000, multiline: true, hint: '会写入会议纪要' },
  },
  actions: {
    conclude: {
      label: '作出决定',
      from: ['planned'],
      to: 'concluded',
      permission: DECIDE,
      single: true,
      input: {},
      effect: '按记录的结论，对全部项目作出决定，之后不能更改。通过的项目列入通过名单。',
    },
  },
});

export type Meeting = RecordOf<typeof meeting>;

export const meetingApi = recordApi(meeting);

const text = z.nullable(z.string());
const note = (label: string): Schema<string | null> => fieldSchema({ type: 'text', label, max: 200 });
const vote = z.nullable(z.enum(Object.keys(VOTES) as Vote[]));
const result = z.nullable(z.enum(Object.keys(RESULTS) as Result[]));

/** The cells of one case's line that were changed, so that several people can record at once. */
const entrySchema = z.strictObject({
  assessmentId: idSchema,
  opinions: z.optional(
    z
      .array(
        z.strictObject({ expertId: idSchema, vote: z.optional(vote), comment: z.optional(note('专家意见')) }),
      )
      .check(z.maxLength(MAX_EXPERTS)),
  ),
  result: z.optional(result),
  level: z.optional(note('等级')),
  reason: z.optional(note('理由或整改要求')),
});

export type SheetEntry = z.output<typeof entrySchema>;

const caseSchema = z.object({
  assessmentId: z.string(),
  number: text,
  name: z.string(),
  summary: z.string(),
});

const rowSchema = z.extend(caseSchema, {
  team: text,
  scope: text,
  conclusion: text,
  /** One for each expert, in their order. With a `tie`, the expert is recused, and `comment` says why. */
  opinions: z.array(z.object({ expertId: z.string(), vote, comment: text, tie: z.boolean() })),
  result,
  level: text,
  reason: text,
  lowerLevels: z.array(z.string()),
  majority: text,
  /** What keeps the case from being decided as recorded. */
  obstacle: text,
});

export type SheetRow = z.output<typeof rowSchema>;

const sheetSchema = z.object({
  meeting: meetingApi.detail.output,
  experts: z.array(z.object({ id: z.string(), name: z.string(), employer: text })),
  rows: z.array(rowSchema),
  /** Cases that wait for review, and are on no agenda. */
  waiting: z.array(z.extend(caseSchema, { needsPanel: z.boolean() })),
  /** What keeps the whole meeting from deciding. */
  obstacle: text,
});

export type Sheet = z.output<typeof sheetSchema>;

export const selectSheet = defineOperation({
  ...recordVerb(meeting, 'selectSheet', 'view', '评审会的项目，以及各专家的意见和结论'),
  input: z.strictObject({ id: idSchema }),
  output: sheetSchema,
});

export const saveSheet = defineOperation({
  ...recordVerb(meeting, 'saveSheet', 'update', '增减上会的项目，或记录意见和结论'),
  input: z.strictObject({
    id: idSchema,
    add: z.optional(idsSchema),
    remove: z.optional(idsSchema),
    entries: z.optional(z.array(entrySchema).check(z.maxLength(MAX_AGENDA))),
  }),
  output: sheetSchema,
});

/** A line with some changes. Those of an expert who is recused by a tie count for nothing. */
export function withEntry(row: SheetRow, { opinions = [], ...cells }: SheetEntry): SheetRow {
  return {
    ...row,
    ...cells,
    opinions: row.opinions.map((own) =>
      own.tie ? own : { ...own, ...opinions.find(({ expertId }) => expertId === own.expertId) },
    ),
  };
}
