import { today } from '@qmc/contract';
import { permissionOf, textOf, titleOf, valueOf } from '@qmc/records/contract';
import type { Option } from '@qmc/records/contract';
import { listRecords, recordTypeOf } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { ASSESSORS, obstacleToWorking } from '../../services';
import type { AssessorField } from '../../services';

const OFFERED = 50;

export async function eligibleAssessors(
  context: Context,
  field: AssessorField,
  keyword?: string,
): Promise<Option[]> {
  const { type: name, status } = ASSESSORS[field];
  const type = recordTypeOf(context.catalog, name);
  if (!context.actor.grants.has(permissionOf(type, 'view')))
    throw new Refusal(403, `您没有“查看${type.label}”的权限`);
  const sort = [{ field: type.title, order: 'asc' } as const];
  const found = [];
  // A filter cannot say "or", and a qualification may have no end.
  for (const validTo of [{ from: today() }, { blank: true } as const]) {
    const { content } = await listRecords(context, type, {
      keyword,
      sort,
      size: OFFERED,
      filters: { status, validTo },
    });
    found.push(
      ...content.filter(
        (record) => !obstacleToWorking(field, record, [today()]) && valueOf(record, 'grade') !== 'trainee',
      ),
    );
  }
  return found.map((record) => ({
    value: record.id,
    label: titleOf(type, record),
    detail: textOf(record, type.subtitle ?? type.title),
  }));
}
