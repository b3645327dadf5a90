import { defineOperation, idSchema } from '@qmc/contract';
import { listQuerySchema, recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { certificate } from '../certificates/certificate';
import { scheme } from '../certificates/scheme';

export const PRINT_CERTIFICATES = 'certificate:print';
export const MAX_PRINTED = 1000;
/** On a PDF: the codes of its warnings, joined by commas. */
export const PRINT_WARNINGS_HEADER = 'print-warnings';

const { keyword, filters } = listQuerySchema(certificate).shape;
const selection = z.strictObject({
  ids: z.optional(
    z.array(idSchema).check(z.minLength(1), z.maxLength(MAX_PRINTED, `一次最多打印 ${MAX_PRINTED} 张证书`)),
  ),
  keyword,
  filters,
});
/** Either `ids`, or a search of the certificates' list. */
export type PrintSelection = z.output<typeof selection>;

/** Leaves a gap for each character that the font lacks. Without it, printing is refused. */
const leaveGaps = z.optional(z.boolean());

const warning = z.object({
  /** `no-address`, `outlet-off`, `not-valid`, `older-template` or `missing-characters`. */
  code: z.string(),
  message: z.string(),
});
export type PrintWarning = z.output<typeof warning>;

const findings = z.object({ count: z.int(), warnings: z.array(warning) });
const access = { permission: PRINT_CERTIFICATES };
const sample = z.strictObject({ id: idSchema });

export const printApi = {
  check: defineOperation({
    ...recordVerb(certificate, 'checkPrint', 'view', '能打印多少张，以及需要提醒的事'),
    access,
    input: selection,
    output: findings,
  }),
  print: defineOperation({
    ...recordVerb(certificate, 'print', 'view', '把指定的或搜索到的证书打印成一个 PDF'),
    access,
    input: z.extend(selection, { leaveGaps }),
    output: z.unknown(),
  }),
  checkSample: defineOperation({
    ...recordVerb(scheme, 'checkSample', 'view', '打印方案的样张之前需要提醒的事'),
    input: sample,
    output: findings,
  }),
  printSample: defineOperation({
    ...recordVerb(scheme, 'printSample', 'view', '方案模板的 PDF，标有“样张”'),
    input: z.extend(sample, { leaveGaps }),
    output: z.unknown(),
  }),
};
