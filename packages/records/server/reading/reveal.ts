import { audit, Refusal } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { fieldOf, nameOf } from '../../contract';
import type { RecordType } from '../../contract';
import { inScope } from '../storage/scope';
import { fetchStored, findStored, readableRows } from '../storage/stored-records';

/** One true value. It is read in the transaction that logs it, so none leaves unlogged. */
export async function reveal(
  context: WriteContext,
  type: RecordType,
  { id, field }: { id: string; field: string },
): Promise<{ value: string | null }> {
  const seen = await findStored(context, type, { id });
  if (!seen || seen.deletedAt) throw new Refusal(404, `该${type.label}不存在或已被删除`);
  const reached = readableRows(context, type)
    .where('id', '=', id)
    .where(inScope(context.actor, type, 'reveal'));
  const [record] = await fetchStored(context, type, reached);
  if (!record) throw new Refusal(403, `${nameOf(type, seen)}不在您可查看敏感信息的数据范围内`);
  const summary = `查看${nameOf(type, record)}的${fieldOf(type, field).label}`;
  await audit(context, { action: 'reveal', resource: type.name, recordId: id, summary });
  return { value: record[field]?.toString() ?? null };
}
