import { defineOperation, fieldsSchema, idSchema, keywordInput } from '@qmc/contract';
import type { Operation, Tone } from '@qmc/contract';
import { optionSchema, recordApi, recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { certificate, ISSUED_UNDER, NEW_TERM } from './certificate';

export const CERTIFICATES_PAGE = '/certificate';
const standard = recordApi(certificate);

export const issueCertificate = defineOperation({
  ...recordVerb(certificate, 'add', 'add', '发一张证书；默认今天发证、一个有效期、下一个编号'),
  input: fieldsSchema({ ...ISSUED_UNDER, ...NEW_TERM }),
  output: standard.detail.output,
});

export const certificateApi = { ...standard, add: issueCertificate as Operation as typeof standard.add };

const timelineEntry = z.object({
  /** `issue`, `expire`, `import`, or the verb of an action. */
  action: z.string(),
  label: z.string(),
  happenedOn: z.string(),
  note: z.nullable(z.string()),
  /** Who recorded it. */
  operator: z.nullable(z.string()),
  /** Of the page of another record that tells this, such as an assessment. */
  address: z.optional(z.string()),
  /** The certificate that this one replaced, or was replaced by. */
  other: z.nullable(z.object({ id: z.string(), number: z.string() })),
});
export type TimelineEntry = z.output<typeof timelineEntry>;

/** By a timeline entry's action. */
export const EVENT_TONES: Partial<Record<string, Tone>> = {
  issue: 'success',
  resume: 'success',
  audit: 'processing',
  suspend: 'warning',
  revoke: 'error',
};

export const selectTimeline = defineOperation({
  ...recordVerb(certificate, 'timeline', 'view', '证书的经历，最早的在前'),
  input: z.strictObject({ id: idSchema }),
  output: z.array(timelineEntry),
});

const keyword = z.strictObject({ keyword: keywordInput });
const options = z.array(optionSchema);

function choices(verb: string, resource: string, what: string): Operation<typeof keyword, typeof options> {
  return {
    ...recordVerb(certificate, verb, 'view', `搜索新证书可以填写的${what}`),
    resource,
    input: keyword,
    output: options,
  };
}

/** By field. */
export const eligibleChoices = {
  schemeId: choices('selectSchemes', 'scheme', '认证方案'),
  agencyId: choices('selectAgencies', 'agency', '评价机构'),
  evaluatorId: choices('selectEvaluators', 'evaluator', '评审员'),
};
