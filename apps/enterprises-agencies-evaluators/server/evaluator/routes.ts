import type { InputOf } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import {
  addRecord,
  changeRecord,
  findRecord,
  getRecord,
  listRecords,
  recordRoutes,
  selectOptions,
  updateRecord,
  updateRecords,
} from '@qmc/records/server';
import { invalidField, Refusal, route, writeRoute } from '@qmc/server-kit';
import type { Context, Route, WriteContext } from '@qmc/server-kit';
import { agency, evaluator, evaluatorApi, selectRelayUnitList, transfer, transferApi } from '../../contract';

const AGENCIES_OFFERED = 50;

/** An import is spared this, as a register also holds the evaluators of agencies suspended since. */
async function refuseClosedAgency(
  context: Context,
  field: string,
  id: string | null | undefined,
): Promise<void> {
  const chosen = id ? await findRecord(context, agency, { id }) : undefined;
  if (chosen && chosen.status !== 'normal')
    throw invalidField(field, `${nameOf(agency, chosen)}已${String(chosen.labels.status)}，不能接收评审员`);
}

async function transferEvaluator(
  context: WriteContext,
  move: InputOf<typeof transferApi.add>,
): Promise<RecordOf<typeof transfer>> {
  const { evaluatorId = '', toAgencyId = '', movedOn = '' } = move;
  const person = await getRecord(context, evaluator, evaluatorId);
  if (person.status === 'cancelled') throw new Refusal(409, `${nameOf(evaluator, person)}已注销，不能转所`);
  if (person.agencyId === toAgencyId) throw invalidField('toAgencyId', `${person.name}已在这家机构`);
  await refuseClosedAgency(context, 'toAgencyId', toAgencyId);
  const { content } = await listRecords(context, transfer, {
    filters: { evaluatorId },
    sort: [{ field: 'movedOn', order: 'desc' }],
    size: 1,
  });
  const last = content[0]?.movedOn ?? '';
  if (movedOn < last) throw invalidField('movedOn', `转所日期不能早于上一次转所的 ${last}`);
  // The version makes one of two simultaneous transfers fail, so the agency left is always the right one.
  const change = { id: person.id, version: person.version, agencyId: toAgencyId };
  await changeRecord(context, evaluator, change, `${movedOn} 转所`);
  return addRecord(context, transfer, { ...move, fromAgencyId: person.agencyId });
}

export const evaluatorRoutes: Route[] = [
  ...recordRoutes(evaluatorApi, [
    writeRoute(evaluatorApi.add, async (context, values) => {
      await refuseClosedAgency(context, 'agencyId', values.agencyId);
      return addRecord(context, evaluator, values);
    }),
    writeRoute(evaluatorApi.update, async (context, update) => {
      const before = await findRecord(context, evaluator, { id: update.id });
      if (before?.agencyId === null) await refuseClosedAgency(context, 'agencyId', update.agencyId);
      return updateRecord(context, evaluator, update);
    }),
    writeRoute(evaluatorApi.updateMany, async (context, batch) => {
      await refuseClosedAgency(context, 'agencyId', batch.values.agencyId);
      return updateRecords(context, evaluator, batch);
    }),
  ]),
  route(selectRelayUnitList, async ({ keyword }, call) => {
    const { content } = await listRecords(call, agency, {
      keyword,
      filters: { status: 'normal' },
      sort: [{ field: 'name', order: 'asc' }],
      size: AGENCIES_OFFERED,
    });
    return content.map(({ id, name, creditCode }) => ({
      id,
      name,
      value: id,
      label: name,
      detail: creditCode,
    }));
  }),
  writeRoute(transferApi.add, transferEvaluator),
  route(transferApi.selectList, (query, call) => listRecords(call, transfer, query)),
  route(transferApi.selectOptions, (query, call) => selectOptions(call, transfer, query)),
];
