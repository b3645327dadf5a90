// An agency's staff have their accounts in a unit of its own, which has the agency's id and owns its cases. The
// ordinary data scope 本单位 then shows them those cases and no others.
import { ROOT_UNIT_ID, splitIds } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import { agency } from '@qmc/enterprises-agencies-evaluators/contract';
import { permissionOf } from '@qmc/records/contract';
import {
  addRecord,
  findRecord,
  getRecord,
  isInScope,
  lockGuard,
  matchOptions,
  restoreRecords,
  rowsFound,
} from '@qmc/records/server';
import type { RecordGuard } from '@qmc/records/server';
import { announce, audit, invalidField, readPage, route, withAllRights, writeRoute } from '@qmc/server-kit';
import type { Context, Refusal, Route, WriteContext } from '@qmc/server-kit';
import { account, unit } from '@qmc/users-roles/contract';
import { sql } from 'kysely';
import { AGENCY_ROLE, assessment, openOffice, selectAgencies, selectOffices } from '../contract';
import { tablesOf } from './tables';

/** The ids of the agencies that have a unit. */
export async function loadOffices(context: Context): Promise<Set<string>> {
  const units = await tablesOf(context)
    .selectFrom('unit')
    .innerJoin('agency', 'agency.id', 'unit.id')
    .select('unit.id')
    .where('unit.deletedAt', 'is', null)
    .execute();
  return new Set(units.map(({ id }) => id));
}

export function isOfAgency({ actor }: Context, { agencyId }: { agencyId?: unknown }): boolean {
  return actor.unitId === agencyId;
}

/** In any other unit, the role would show them the cases that this unit has entered. */
export const accountGuard: RecordGuard = {
  type: account,
  lock: 'agency-accounts',
  async load(context) {
    const offices = await loadOffices(context);
    return ({ after }) =>
      !after.deletedAt && splitIds(after.roleIds).includes(AGENCY_ROLE) && !offices.has(String(after.unitId))
        ? invalidField(
            'unitId',
            '“评价机构人员”须放在评价机构的单位中；还没有的，请先在“评估项目”的“机构账号”中设立',
          )
        : undefined;
  },
};

export function unitOfCase(
  { actor }: Context,
  offices: Set<string>,
  { agencyId, unitId }: { agencyId: string; unitId?: string | null },
): string {
  if (offices.has(agencyId)) return agencyId;
  return unitId && !offices.has(unitId) ? unitId : actor.unitId;
}

/** Nobody gives a case to an agency in whose unit they would lose sight of it. */
export function refusalOfAgency(
  { actor }: Context,
  offices: Set<string>,
  agencyId: string,
): Refusal | undefined {
  if (offices.has(actor.unitId) && agencyId !== actor.unitId)
    return invalidField('agencyId', '只能登记本机构的项目');
  const isSeen =
    !offices.has(agencyId) ||
    isInScope(actor, permissionOf(assessment, 'view'), { unitId: agencyId, createdBy: actor.id });
  return isSeen ? undefined : invalidField('agencyId', '这家机构的项目不在您的数据范围内');
}

export async function giveOffice(
  context: WriteContext,
  { agencyId: id }: InputOf<typeof openOffice>,
): Promise<void> {
  await lockGuard(context, assessment);
  const all = withAllRights(context);
  const { name } = await getRecord(all, agency, id);
  if (await findRecord(all, unit, { id })) await restoreRecords(all, unit, [id]);
  else
    await addRecord(
      all,
      unit,
      { name: name.slice(0, unit.fields.name.max), parentId: ROOT_UNIT_ID },
      { id, unitId: id },
    );
  const db = tablesOf(context);
  await db.updateTable('assessment').set({ unitId: id }).where('agencyId', '=', id).execute();
  await db
    .updateTable('finding')
    .set({ unitId: id })
    .where('assessmentId', 'in', db.selectFrom('assessment').select('id').where('agencyId', '=', id))
    .execute();
  await audit(context, {
    action: 'update',
    resource: assessment.name,
    summary: `“${name}”的评估项目改归它自己的单位`,
  });
  await announce(context, assessment.name);
}

export const officeRoutes: Route[] = [
  writeRoute(openOffice, giveOffice),
  route(selectOffices, (paging, call) => {
    const accounts = sql<
      number | null
    >`(select (select count(*) from account where account.unit_id = unit.id and account.deleted_at is null)
      from unit where unit.id = agency.id and unit.deleted_at is null)`;
    return readPage(
      tablesOf(call)
        .selectFrom('agency')
        .select(['id', 'name', accounts.as('accounts')])
        .where('deletedAt', 'is', null)
        .orderBy(sql.ref('nameSort'))
        .orderBy('id'),
      paging,
    );
  }),
  route(selectAgencies, async ({ keyword }, call) => {
    const offices = await loadOffices(call);
    const working = await rowsFound(call, agency, { filters: { status: 'normal' } })
      .select(['id', 'name'])
      .orderBy('nameSort')
      .execute();
    const options = working.map(({ id, name }) => ({ value: String(id), label: String(name), detail: null }));
    return matchOptions(
      options.filter(({ value }) => !refusalOfAgency(call, offices, value)),
      { keyword },
    );
  }),
];
