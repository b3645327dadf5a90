import type { InputOf } from '@qmc/contract';
import type { RecordOf } from '@qmc/records/contract';
import { addRecord } from '@qmc/records/server';
import type { WriteContext } from '@qmc/server-kit';
import { standardComment } from '../../contract';
import type { standardCommentApi } from '../../contract';
import { standardTables } from './tables';

/** A comment takes its project's unit, whose staff must handle it before they can go on. */
export async function addComment(
  context: WriteContext,
  values: InputOf<typeof standardCommentApi.add>,
): Promise<RecordOf<typeof standardComment>> {
  const projectUnit = await standardTables(context)
    .selectFrom('groupStandard')
    .select('unitId')
    .where('id', '=', String(values.standardId))
    .executeTakeFirst();
  return addRecord(context, standardComment, values, projectUnit);
}
