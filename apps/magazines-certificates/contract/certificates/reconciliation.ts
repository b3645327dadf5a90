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
  ...recordVerb(certificate, 'selectHold', 'view', 'After a restore: the series of numbers to check'),
  output: z.nullable(holdSchema),
});

const number = z.string().check(z.maxLength(certificate.fields.number.max));

export const reconcileCertificates = defineOperation({
  ...recordVerb(certificate, 'reconcile', 'add', "After a restore: give each series' last real number"),
  input: z.strictObject({
    series: z.array(z.strictObject({ first: number, last: number })).check(z.maxLength(500)),
  }),
});
