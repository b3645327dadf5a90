import { idSchema } from '@qmc/contract';
import type { Operation } from '@qmc/contract';
import * as z from 'zod/mini';

export const SITES_PATH = '/outlet/sites';

const platformCode = z.string().check(z.maxLength(64));

export type SiteOperation<Shape extends z.core.$ZodShape, Output extends z.ZodMiniType> = Operation<
  z.ZodMiniObject<{ platform: typeof platformCode } & Shape, z.core.$strict>,
  Output
>;

/** A public read at `/outlet/sites/{platform}<path>`. */
export function siteOperation<Shape extends z.core.$ZodShape, Output extends z.ZodMiniType>(
  path: string,
  summary: string,
  shape: Shape,
  output: Output,
): SiteOperation<Shape, Output> {
  return {
    method: 'GET',
    path: `${SITES_PATH}/{platform}${path}`,
    summary,
    access: 'public',
    resource: 'outlet',
    input: z.strictObject({ platform: platformCode, ...shape }),
    output,
  };
}

const text = z.nullable(z.string());

export const siteOutlet = {
  site: siteOperation(
    '',
    '平台的名称、联系方式、备案号和栏目',
    {},
    z.object({
      name: z.string(),
      url: z.string(),
      logoUrl: text,
      description: text,
      address: text,
      landline: text,
      email: text,
      icpNumber: text,
      policeNumber: text,
      columns: z.array(z.object({ id: z.string(), name: z.string(), kind: z.string() })),
    }),
  ),
  logo: siteOperation('/logo/{fileId}', '平台的标志', { fileId: idSchema }, z.unknown()),
};
