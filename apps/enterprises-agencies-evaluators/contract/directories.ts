import { feedOperation, outletKeyword, outletPaging, pageOf } from '@qmc/contract';
import type { Operation, Page } from '@qmc/contract';
import type { RecordType } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { agency } from './agency';
import { evaluator } from './evaluator';
import { expert } from './expert';
import { member } from './member';

export interface Directory {
  path: string;
  type: RecordType;
  /** All that the public gets, each as its text. */
  fields: readonly string[];
  operation: Operation<typeof query, z.ZodMiniType<Page<Record<string, string | null>>>>;
}

const query = z.strictObject({ ...outletPaging, ...outletKeyword });

function directory<T extends RecordType>(
  path: string,
  type: T,
  others: readonly (keyof T['fields'] & string)[],
): Directory {
  const fields = ['name', ...others];
  const line = z.object(Object.fromEntries(fields.map((field) => [field, z.nullable(z.string())])));
  const operation = feedOperation(
    `/outlet/directories/${path}`,
    `公开名录 ${path} 的一页，名录开启时可用`,
    query.shape,
    pageOf(line),
  );
  return { path, type, fields, operation };
}

export const directories = {
  agencies: directory('agencies', agency, ['approvalNumber', 'schemes', 'highestLevel', 'region', 'validTo']),
  members: directory('members', member, ['tier', 'region']),
  evaluators: directory('evaluators', evaluator, ['registrationNumber', 'grade', 'validTo']),
  experts: directory('experts', expert, ['jobTitle', 'specialties', 'committee']),
};
