import { defineOperation, feedOperation, outletKeyword, outletPaging, pageOf } from '@qmc/contract';
import * as z from 'zod/mini';

const PATH = '/outlet/certificates';

/** Printed codes hold it for years, so it must never move. */
export function checkPagePath(id: string): string {
  return `${PATH}/${id}/page`;
}

const text = z.nullable(z.string());

const publicCertificate = z.object({
  id: z.string(),
  number: z.string(),
  status: z.string(),
  statusLabel: z.string(),
  /** Since when it has had this status, if that is known and is not its issue. */
  changedOn: text,
  holderName: z.string(),
  creditCode: text,
  scheme: z.string(),
  level: z.string(),
  scope: text,
  issuedOn: z.string(),
  expiresOn: z.string(),
  agency: text,
  issuer: text,
  /** After a restore that is not reconciled yet, the moment as of which all this holds. */
  asOf: text,
  successor: z.nullable(z.object({ id: z.string(), number: z.string() })),
});
export type PublicCertificate = z.output<typeof publicCertificate>;

// Any text passes for an id, so that a mistyped address gets the page that says so. `n` and `h` are in printed codes.
const read = {
  method: 'GET',
  access: 'public',
  resource: 'outlet',
  input: z.strictObject({ id: z.string(), n: z.optional(z.string()), h: z.optional(z.string()) }),
} as const;

export const certificateOutlet = {
  search: feedOperation(
    PATH,
    '按编号、企业名称或信用代码查证书；`q` 为空时没有结果',
    { ...outletKeyword, ...outletPaging },
    pageOf(publicCertificate),
  ),
  one: defineOperation({
    ...read,
    path: `${PATH}/{id}`,
    summary: '证书此刻的状态',
    output: publicCertificate,
  }),
  page: defineOperation({
    ...read,
    path: checkPagePath('{id}'),
    summary: '证书二维码打开的页面',
    output: z.unknown(),
  }),
};
