import {
  defineOperation,
  fieldSchema,
  idSchema,
  MAX_ATTACHMENTS,
  recordApi,
  recordVerb,
  stepOperation,
  withComment,
  withReason,
} from '@qmc/contract';
import type { StepOperation } from '@qmc/contract';
import * as z from 'zod/mini';
import { PERIOD_FIELDS } from './publicity';
import { groupStandard } from './standard';

export const STANDARDS_PAGE = '/tbProjectList';
export const ADVANCE_STANDARDS = 'groupStandard:advance';
export const STEP_DAY = { type: 'date', label: '办理日期', notFuture: true } as const;

export const groupStandardApi = recordApi(groupStandard);

const { fields } = groupStandard;
const dated = { happenedOn: z.optional(fieldSchema(STEP_DAY)), ...withComment };
const reasoned = { ...dated, ...withReason };
const period = {
  startsOn: z.optional(fieldSchema(PERIOD_FIELDS.startsOn)),
  endsOn: z.optional(fieldSchema(PERIOD_FIELDS.endsOn)),
  /** The attachments that the public may fetch meanwhile. */
  fileIds: z.optional(z.array(idSchema).check(z.maxLength(MAX_ATTACHMENTS))),
};

function step<Shape extends z.core.$ZodShape>(
  verb: keyof typeof groupStandard.steps,
  summary: string,
  shape: Shape,
): StepOperation<Shape> {
  return stepOperation(groupStandard, verb, ADVANCE_STANDARDS, summary, shape);
}

export const stageSteps = {
  accept: step('accept', 'Accept proposals as projects', dated),
  draft: step('draft', 'Begin drafting', dated),
  solicit: step('solicit', 'Ask for comments, from today and for 30 days unless told', {
    ...withComment,
    ...period,
  }),
  review: step('review', 'Submit for technical review, once comment has ended and all is handled', dated),
  approve: step('approve', 'Approve after the technical review', dated),
  publish: step('publish', 'Publish under a standard number', {
    ...dated,
    standardNumber: z.optional(fieldSchema(fields.standardNumber)),
    effectiveOn: z.optional(fieldSchema(fields.effectiveOn)),
  }),
  reexamine: step('reexamine', 'Begin to re-examine published standards', dated),
  confirm: step('confirm', 'End a re-examination with the standard still in force', dated),
  sendBack: step('sendBack', 'Send back to drafting', reasoned),
  abolish: step('abolish', 'Abolish published standards for good', reasoned),
  terminate: step('terminate', 'End unpublished projects for good', reasoned),
};
export type StageVerb = keyof typeof stageSteps;

export const publicitySteps = {
  publicise: step('publicise', "Open the publicity of a project's stage, or amend the open one", period),
  withdrawPublicity: step('withdrawPublicity', 'Withdraw a publicity that has not ended', withReason),
};

const text = z.nullable(z.string());

const progress = z.object({
  stages: z.array(z.object({ stage: z.string(), label: z.string(), happenedOn: z.string(), note: text })),
  publicities: z.array(
    z.object({
      id: z.string(),
      type: z.string(),
      label: z.string(),
      startsOn: z.string(),
      endsOn: z.string(),
      withdrawnOn: text,
      files: z.array(z.object({ id: z.string(), fileName: z.string() })),
    }),
  ),
});
export type StandardProgress = z.output<typeof progress>;

export const selectProgress = defineOperation({
  ...recordVerb(groupStandard, 'timeline', 'view', "A project's steps and publicities, the earliest first"),
  input: z.strictObject({ id: idSchema }),
  output: progress,
});

export const COMMENT_SHEET = '意见汇总处理表';

export const exportComments = defineOperation({
  ...recordVerb(groupStandard, 'exportComments', 'export', "A project's comments by clause, as .xlsx"),
  input: z.strictObject({ id: idSchema }),
  output: z.unknown(),
});
