import { defineOperation } from '@qmc/contract';
import { recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { certificate } from './certificate';

const seriesSchema = z.object({
  /** The first number of the series, which also names it. */
  first: z.string(),
  schemeName: z.string(),
  /** The highest that the store knows of. */
  last: z.nullable(z.string()),
});

const holdSchema = z.object({ since: z.string(), series: z.array(seriesSchema) });
export type CertificateHold = z.output<typeof holdSchema>;

export const selectCertificateHold = defineOperation({
  ...recordVerb(certificate, 'selectHold', 'view', '恢复备份之后：需要核对的编号系列'),
  output: z.nullable(holdSchema),
});

const number = z.string().check(z.maxLength(certificate.fields.number.max));

export const reconcileCertificates = defineOperation({
  ...recordVerb(certificate, 'reconcile', 'add', '恢复备份之后：给出各系列实际发出的最后编号'),
  input: z.strictObject({
    series: z.array(z.strictObject({ first: number, last: number })).check(z.maxLength(500)),
  }),
});
