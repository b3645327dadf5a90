import {
  defineOperation,
  fieldSchema,
  idSchema,
  keywordInput,
  pageInput,
  pageOf,
  sizeInput,
} from '@qmc/contract';
import { optionSchema, recordApi, recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { assessment } from './assessment';

export const AGENCY_ROLE = 'assessment-agency';
export const OPEN_OFFICES = 'assessment:offices';

/** Names a certificate to open a case for, or is `all` for the list of those that are due. */
export const DUE_PARAMETER = 'certificate';

export const assessmentApi = recordApi(assessment);

const text = z.nullable(z.string());
const day = z.optional(fieldSchema({ type: 'date', label: '日期' }));

const stepSchema = z.object({
  /** The status that it ended. */
  status: z.string(),
  owner: z.string(),
  startedOn: z.string(),
  dueOn: text,
  endedOn: z.string(),
  /** The verb that ended it. */
  action: z.string(),
  note: text,
  operator: text,
});

export type Step = z.output<typeof stepSchema>;

const link = z.nullable(z.object({ label: z.string(), address: z.string() }));

export const selectProgress = defineOperation({
  ...recordVerb(assessment, 'progress', 'view', '项目经过的阶段，以及通过之后的去向'),
  input: z.strictObject({ id: idSchema }),
  output: z.object({
    steps: z.array(stepSchema),
    /** Those that it could pass at instead. */
    lowerLevels: z.array(z.string()),
    batch: link,
    certificate: link,
  }),
});

const candidateSchema = z.extend(optionSchema, {
  /** Why they may not be on the team. */
  obstacle: text,
  /** Why they may not lead it. */
  obstacleToLeading: text,
});

export type Candidate = z.output<typeof candidateSchema>;

export const selectCandidates = defineOperation({
  ...recordVerb(assessment, 'selectCandidates', 'update', '这几天可以参加项目的评审员，符合条件的在前'),
  input: z.strictObject({ id: idSchema, from: day, to: day, keyword: keywordInput }),
  output: z.array(candidateSchema),
});

export const selectAgencies = defineOperation({
  ...recordVerb(assessment, 'selectAgencies', 'view', '调用者可以指派的、状态正常的评价机构'),
  input: z.strictObject({ keyword: keywordInput }),
  output: z.array(optionSchema),
});

const dueSchema = z.object({
  id: z.string(),
  number: z.string(),
  holderName: z.string(),
  schemeName: z.string(),
  /** Its expiry, or the last day for its surveillance. */
  dueOn: z.string(),
  /** What a new case starts with. */
  values: z.object({
    enterpriseId: z.string(),
    schemeId: z.string(),
    agencyId: text,
    kind: z.string(),
    level: z.string(),
    scope: text,
  }),
  /** The case that has been opened for it. */
  assessmentId: text,
});

export type DueCertificate = z.output<typeof dueSchema>;

export const selectDue = defineOperation({
  ...recordVerb(assessment, 'selectDue', 'add', '应立项而未立项的证书；指定一张时，不论是否已立项'),
  input: z.strictObject({ certificateId: z.optional(idSchema), page: pageInput, size: sizeInput }),
  output: pageOf(dueSchema),
});

const offices = { access: { permission: OPEN_OFFICES } };

export const selectOffices = defineOperation({
  ...recordVerb(assessment, 'selectOffices', 'view', '各评价机构，已设立单位的带账号数'),
  ...offices,
  input: z.strictObject({ page: pageInput, size: sizeInput }),
  output: pageOf(z.object({ id: z.string(), name: z.string(), accounts: z.nullable(z.int()) })),
});

export const openOffice = defineOperation({
  ...recordVerb(assessment, 'openOffice', 'update', '为评价机构设立单位，并把它的项目转过去'),
  ...offices,
  input: z.strictObject({ agencyId: idSchema }),
});
