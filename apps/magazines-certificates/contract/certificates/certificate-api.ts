import {
  defineOperation,
  fieldSchema,
  idSchema,
  keywordInput,
  optionSchema,
  permissionOf,
  recordApi,
  recordVerb,
  stepOperation,
  versionedIdSchema,
  withReason,
} from '@qmc/contract';
import type { Operation } from '@qmc/contract';
import * as z from 'zod/mini';
import { certificate } from './certificate';
import { surveillance } from './surveillance';

export const CERTIFICATES_PAGE = '/certificate';
export const CHANGE_STATUS = 'certificate:status';
export const ISSUE_CERTIFICATES = permissionOf(certificate, 'add');

const standard = recordApi(certificate);
const { fields } = certificate;
const { output } = standard.detail;

export const EFFECTIVE_DAY = { type: 'date', label: '生效日期', notFuture: true } as const;

export const assessors = {
  agencyId: z.optional(fieldSchema(fields.agencyId)),
  evaluatorId: z.optional(fieldSchema(fields.evaluatorId)),
};
const newTerm = {
  ...assessors,
  ...withReason,
  scope: z.optional(fieldSchema(fields.scope)),
  issuedOn: z.optional(fieldSchema(fields.issuedOn)),
  expiresOn: z.optional(fieldSchema(fields.expiresOn)),
};

export const issueCertificate = defineOperation({
  ...recordVerb(
    certificate,
    'add',
    'add',
    "Issue one under the scheme's next number, today and for a whole term unless told",
  ),
  input: z.strictObject({
    enterpriseId: fieldSchema(fields.enterpriseId),
    schemeId: fieldSchema(fields.schemeId),
    level: fieldSchema(fields.level),
    ...newTerm,
  }),
  output,
});

export const certificateApi = { ...standard, add: issueCertificate };

export const renewCertificate = defineOperation({
  ...recordVerb(
    certificate,
    'renew',
    'add',
    'Replace one by a new number and term; what is not given carries over',
  ),
  input: z.extend(versionedIdSchema, { level: z.optional(fieldSchema(fields.level)), ...newTerm }),
  output,
});

export const reissueCertificate = defineOperation({
  ...recordVerb(
    certificate,
    'reissue',
    'add',
    "Replace one by a new number in its enterprise's present name, with the same expiry",
  ),
  input: z.extend(versionedIdSchema, { ...assessors, ...withReason }),
  output,
});

const dated = { ...withReason, effectiveOn: z.optional(fieldSchema(EFFECTIVE_DAY)) };

export const statusSteps = {
  suspend: stepOperation(certificate, 'suspend', CHANGE_STATUS, 'Suspend valid certificates', dated),
  resume: stepOperation(certificate, 'resume', CHANGE_STATUS, 'End a suspension', dated),
  revoke: stepOperation(certificate, 'revoke', CHANGE_STATUS, 'Revoke for good', dated),
  cancel: stepOperation(certificate, 'cancel', CHANGE_STATUS, "Cancel for good, at the holder's wish", dated),
};
export type StatusVerb = keyof typeof statusSteps;

export const recordAudit = defineOperation({
  ...recordVerb(certificate, 'audit', 'update', 'Record a surveillance audit, of today unless told'),
  input: z.extend(versionedIdSchema, {
    auditedOn: z.optional(fieldSchema(surveillance.fields.auditedOn)),
    result: fieldSchema(surveillance.fields.result),
    findings: z.optional(fieldSchema(surveillance.fields.findings)),
    ...assessors,
  }),
  output,
});

export const withdrawAudit = stepOperation(
  certificate,
  'withdrawAudit',
  permissionOf(certificate, 'update'),
  'Withdraw the surveillance audit that was recorded last',
  withReason,
);

export const rewordCertificates = stepOperation(
  certificate,
  'reword',
  ISSUE_CERTIFICATES,
  "Give certificates their scheme's present title, wording and issuer, to mend a slip in them",
  withReason,
);

export const relinkCertificate = defineOperation({
  ...recordVerb(
    certificate,
    'relink',
    'update',
    'Give an imported certificate the right enterprise and scheme',
  ),
  input: z.extend(versionedIdSchema, {
    enterpriseId: fieldSchema(fields.enterpriseId),
    schemeId: fieldSchema(fields.schemeId),
    level: fieldSchema(fields.level),
    ...withReason,
  }),
  output,
});

const timelineEntry = z.object({
  /** `issue`, `expire`, `import`, or the verb of a step. */
  action: z.string(),
  label: z.string(),
  happenedOn: z.string(),
  note: z.nullable(z.string()),
  /** Who recorded it. */
  operator: z.nullable(z.string()),
  /** The certificate that this one replaced, or was replaced by. */
  other: z.nullable(z.object({ id: z.string(), number: z.string() })),
});
export type TimelineEntry = z.output<typeof timelineEntry>;

export const selectTimeline = defineOperation({
  ...recordVerb(certificate, 'timeline', 'view', 'What happened to a certificate, the earliest first'),
  input: z.strictObject({ id: idSchema }),
  output: z.array(timelineEntry),
});

const keyword = z.strictObject({ keyword: keywordInput });
const options = z.array(optionSchema);

function choices(verb: string, resource: string, what: string): Operation<typeof keyword, typeof options> {
  return {
    ...recordVerb(certificate, verb, 'view', `Search the ${what} that a new certificate may name`),
    resource,
    input: keyword,
    output: options,
  };
}

/** By field. */
export const eligibleChoices = {
  schemeId: choices('selectSchemes', 'scheme', 'schemes'),
  agencyId: choices('selectAgencies', 'agency', 'agencies'),
  evaluatorId: choices('selectEvaluators', 'evaluator', 'evaluators'),
};
