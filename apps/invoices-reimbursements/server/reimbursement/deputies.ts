import { daysBetween, today } from '@qmc/contract';
import type { InputOf, OutputOf } from '@qmc/contract';
import { lockGuard } from '@qmc/records/server';
import { accountIdOf, audit, countRows, invalidField, notify, route, upsert } from '@qmc/server-kit';
import type { Context, Route, WriteContext } from '@qmc/server-kit';
import { endDeputy, nameDeputy, PAGES, reimbursement, selectApprover } from '../../contract';
import { possibleApprovers, unfitApprover } from '../department/approvers';
import { announcedRoute } from '../finance-rules';
import { tablesOf } from '../tables';
import { reroute } from './reroute';

// Longer than this, the department needs another approver.
const LONGEST_DAYS = 183;

async function readApprover(context: Context): Promise<OutputOf<typeof selectApprover>> {
  const me = accountIdOf(context);
  const tables = tablesOf(context);
  const possible = await possibleApprovers(context);
  const absences = await tables
    .selectFrom('absence')
    .innerJoin('account', 'account.id', 'absence.deputyId')
    .selectAll('absence')
    .select('account.name as deputyName')
    .where('to', '>=', today())
    .execute();
  const own = absences.find(({ accountId }) => accountId === me);
  return {
    absence: own ? { ...own, isFit: possible.has(own.deputyId) } : null,
    colleagues: [...possible.values()]
      .filter(({ id }) => id !== me)
      .map(({ id, name, unitName }) => ({ value: id, label: name, detail: unitName })),
    isDeputy: absences.some(({ deputyId }) => deputyId === me),
    isLeader: (await countRows(tables.selectFrom('company').where('leaderId', '=', me))) > 0,
  };
}

async function log(context: WriteContext, summary: string): Promise<void> {
  await audit(context, { action: 'delegate', resource: reimbursement.name, summary });
  await reroute(context);
}

async function name(
  context: WriteContext,
  { deputyId, from, to }: InputOf<typeof nameDeputy>,
): Promise<void> {
  const accountId = accountIdOf(context);
  if (to < from || to < today()) throw invalidField('to', '结束日期不能早于开始日期和今天');
  if (daysBetween(from, to) >= LONGEST_DAYS)
    throw invalidField('to', '一次最多委托半年；更久的，请财务更换审批人');
  if (deputyId === accountId) throw invalidField('deputyId', '不能委托给自己');
  await lockGuard(context, reimbursement);
  const possible = await possibleApprovers(context);
  const deputy = possible.get(deputyId);
  if (!deputy) throw unfitApprover('deputyId');
  await upsert(tablesOf(context), 'absence', { accountId }, { deputyId, from, to });
  const title = `${possible.get(accountId)?.name ?? context.actor.login}委托您在 ${from} 至 ${to} 代为审批报销单`;
  await notify(context, [deputyId], { level: 'info', kind: 'work', title, address: PAGES.forms });
  await log(context, `委托${deputy.name}在 ${from} 至 ${to} 代为审批报销单`);
}

async function end(context: WriteContext): Promise<void> {
  await lockGuard(context, reimbursement);
  const ended = await tablesOf(context)
    .deleteFrom('absence')
    .where('accountId', '=', accountIdOf(context))
    .returning('deputyId')
    .executeTakeFirst();
  if (ended) await log(context, '取消报销单的委托审批');
}

export const deputyRoutes: Route[] = [
  route(selectApprover, (_input, call) => readApprover(call)),
  announcedRoute(nameDeputy, name),
  announcedRoute(endDeputy, end),
];
