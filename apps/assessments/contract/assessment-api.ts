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
  ...recordVerb(
    assessment,
    'progress',
    'view',
    'The stages that a case has been through, and what became of a pass',
  ),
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
  ...recordVerb(
    assessment,
    'selectCandidates',
    'update',
    'Evaluators for a case on these days, those who qualify first',
  ),
  input: z.strictObject({ id: idSchema, from: day, to: day, keyword: keywordInput }),
  output: z.array(candidateSchema),
});

export const selectAgencies = defineOperation({
  ...recordVerb(
    assessment,
    'selectAgencies',
    'view',
    'The agencies in good standing that the caller may give a case to',
  ),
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
  ...recordVerb(
    assessment,
    'selectDue',
    'add',
    'Certificates due for a case that have none; or one, whether it has or not',
  ),
  input: z.strictObject({ certificateId: z.optional(idSchema), page: pageInput, size: sizeInput }),
  output: pageOf(dueSchema),
});

const offices = { access: { permission: OPEN_OFFICES } };

export const selectOffices = defineOperation({
  ...recordVerb(
    assessment,
    'selectOffices',
    'view',
    'The agencies, each with its number of accounts if it has a unit',
  ),
  ...offices,
  input: z.strictObject({ page: pageInput, size: sizeInput }),
  output: pageOf(z.object({ id: z.string(), name: z.string(), accounts: z.nullable(z.int()) })),
});

export const openOffice = defineOperation({
  ...recordVerb(
    assessment,
    'openOffice',
    'update',
    'Give an agency a unit for its accounts, and move its cases there',
  ),
  ...offices,
  input: z.strictObject({ agencyId: idSchema }),
});
