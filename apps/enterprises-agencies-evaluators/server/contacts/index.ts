import { addDays, DEFAULT_PAGE_SIZE, today } from '@qmc/contract';
import type { ListQuery, Page } from '@qmc/contract';
import { permissionOf, recordPermissions } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import {
  actionTodo,
  addRecord,
  assertInScope,
  getRecord,
  getRecords,
  listRecords,
  recordRoutes,
  rowsFound,
} from '@qmc/records/server';
import type { Derivation, Veto } from '@qmc/records/server';
import { EVERYTHING, invalidField, route, writeRoute } from '@qmc/server-kit';
import type { Context, Feature } from '@qmc/server-kit';
import {
  contactApi,
  contactPerson,
  enterprise,
  FOLLOW_UPS_PAGE,
  followUp,
  followUpApi,
  member,
} from '../../contract';
import { contacts } from './sources';

type Noted = typeof contactPerson | typeof followUp;

export const followUps = { type: followUp, path: FOLLOW_UPS_PAGE };

/** A contact gets its subject's letters, so only one who may edit the subject adds it. */
async function unitFor(
  context: Context,
  type: Noted,
  { enterpriseId, memberId }: { enterpriseId?: string | null; memberId?: string | null },
): Promise<{ unitId: string } | undefined> {
  if (Boolean(enterpriseId) === Boolean(memberId)) throw invalidField('memberId', '请选择一个企业或一个会员');
  const about = memberId ? member : enterprise;
  const subject = await getRecord(context, about, String(memberId ?? enterpriseId));
  if (type === contactPerson) assertInScope(context, about, permissionOf(about, 'update'), subject);
  return type === contactPerson || memberId ? { unitId: subject.unitId } : undefined;
}

/** Asked for one enterprise or one member, the list has the other's too, as the two share their people. */
async function listShared<T extends Noted>(
  context: Context,
  type: T,
  query: ListQuery,
): Promise<Page<RecordOf<T>>> {
  const { memberId, enterpriseId, ...filters } = query.filters ?? {};
  const id = memberId ?? enterpriseId;
  if (typeof id !== 'string' || (memberId && enterpriseId)) return listRecords(context, type, query);
  const linked = await rowsFound(context, member, {})
    .select(['id', 'enterpriseId', 'kind'])
    .where(memberId ? 'id' : 'enterpriseId', '=', id)
    .execute();
  const units = linked.filter(({ kind }) => kind !== 'person');
  const memberIds = ['', ...(memberId ? linked : units).map((each) => String(each.id))];
  const enterpriseIds = memberId ? ['', ...units.map((each) => String(each.enterpriseId))] : [id];
  // An enterprise is read association-wide, and so are its contacts by whoever reads it or its member.
  const readsSubject = memberId
    ? linked.length > 0
    : context.actor.grants.has(permissionOf(enterprise, 'view'));
  const grants = new Map([...context.actor.grants, [permissionOf(contactPerson, 'view'), EVERYTHING]]);
  const reader = readsSubject ? { ...context, actor: { ...context.actor, grants } } : context;
  const found = await rowsFound(reader, type, { ...query, filters })
    .select('id')
    .where((row) => row.or([row('memberId', 'in', memberIds), row('enterpriseId', 'in', enterpriseIds)]))
    .orderBy('id', 'desc')
    .execute();
  const { page = 0, size = DEFAULT_PAGE_SIZE } = query;
  const content = await getRecords(
    reader,
    type,
    found.slice(page * size, (page + 1) * size).map((row) => String(row.id)),
  );
  return { content: content.reverse(), totalElements: found.length };
}

const oneSubject: Veto = ({ before, after }) =>
  before && after.memberId && after.enterpriseId
    ? invalidField('memberId', '企业和会员只能选一个')
    : undefined;

const followUpDerivation: Derivation = {
  type: followUp,
  load: ({ actor }) =>
    Promise.resolve((after, before) => ({
      happenedOn: after.happenedOn ?? today(),
      ownerId: after.ownerId ?? actor.id,
      status:
        after.status === 'done' && after.nextOn === before?.nextOn ? 'done' : after.nextOn ? 'open' : 'noted',
    })),
};

export const contactsAndFollowUps: Feature = {
  records: [contactPerson, followUp],
  contacts,
  derivations: [followUpDerivation],
  guards: [contactPerson, followUp].map((type) => ({
    type,
    lock: type.name,
    load: () => Promise.resolve(oneSubject),
  })),
  routes: [
    ...recordRoutes(contactApi, [
      writeRoute(contactApi.add, async (context, values) =>
        addRecord(context, contactPerson, values, await unitFor(context, contactPerson, values)),
      ),
      route(contactApi.selectList, (query, call) => listShared(call, contactPerson, query)),
    ]),
    ...recordRoutes(followUpApi, [
      writeRoute(followUpApi.add, async (context, values) =>
        addRecord(context, followUp, values, await unitFor(context, followUp, values)),
      ),
      route(followUpApi.selectList, (query, call) => listShared(call, followUp, query)),
    ]),
  ],
  permissions: [
    ...recordPermissions(contactPerson, {
      editors: ['certification-clerk'],
      readers: ['read-only-auditor', 'certification-director', 'finance-auditor', 'cashier'],
    }),
    ...recordPermissions(followUp, {
      editors: ['certification-clerk', 'certification-director', 'cashier'],
      readers: ['read-only-auditor', 'finance-auditor'],
    }),
  ],
  tiles: [
    actionTodo(followUps, {
      label: '我逾期未办的跟进',
      verbs: ['finish'],
      filters: (ownerId) => ({ ownerId, status: 'open', nextOn: { to: addDays(today(), -1) } }),
      urgency: 'overdue',
    }),
    actionTodo(followUps, {
      label: '我今天要办的跟进',
      verbs: ['finish'],
      filters: (ownerId) => ({ ownerId, status: 'open', nextOn: { from: today(), to: today() } }),
    }),
  ],
};
