import { readField } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import type { RecordOf } from '@qmc/records/contract';
import { getRecord, mergeRecords } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { enterprise, mergeObstacle } from '../../contract';
import type { mergeEnterprises } from '../../contract';

/** The name that loses becomes a former name, so that a search still finds it. */
export async function merge(
  context: WriteContext,
  request: InputOf<typeof mergeEnterprises>,
): Promise<RecordOf<typeof enterprise>> {
  const kept = await getRecord(context, enterprise, request.keep.id);
  const dropped = await getRecord(context, enterprise, request.drop.id);
  const obstacle = mergeObstacle(kept, dropped);
  if (obstacle) throw new Refusal(409, obstacle);

  const { name } = request.take?.includes('name') ? dropped : kept;
  const names = [kept, dropped].flatMap((each) => [...(each.formerNames?.split('、') ?? []), each.name]);
  const former = [...new Set(names)].filter((each) => each !== name).join('、');
  const { problem } = readField(enterprise.fields.formerNames, former);
  if (problem) throw new Refusal(422, `合并后${problem}，请先删减`);
  return mergeRecords(context, enterprise, { ...request, values: { formerNames: former || null } });
}
