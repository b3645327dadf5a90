import { permissionOf } from '@qmc/records/contract';
import { holdersOf, invalidField } from '@qmc/server-kit';
import type { Context, Refusal } from '@qmc/server-kit';
import { ENDORSE_FORMS, reimbursement } from '../../contract';
import { tablesOf } from '../tables';

export interface Approver {
  id: string;
  name: string;
  unitName: string;
}

/** The active accounts that could act on a form handed to them, by id. */
export async function possibleApprovers(context: Context): Promise<Map<string, Approver>> {
  const readers = new Set(await holdersOf(context, permissionOf(reimbursement, 'view')));
  const ids = (await holdersOf(context, ENDORSE_FORMS)).filter((id) => readers.has(id));
  const accounts = await context.db
    .selectFrom('account')
    .innerJoin('unit', 'unit.id', 'account.unitId')
    .select(['account.id', 'account.name', 'unit.name as unitName'])
    .where('account.id', 'in', ['', ...ids])
    .orderBy('login')
    .execute();
  return new Map(accounts.map((account) => [account.id, account]));
}

export function unfitApprover(field = 'approverId'): Refusal {
  return invalidField(field, '该用户已停用，或没有部门审批的权限；请先为其分配“部门审批人”角色');
}

export interface Approvers {
  /** The nearest approver at or above a department who can act and is not the claimant. */
  nearest: (departmentId: string, claimantId?: string | null) => Approver | undefined;
  /**
   * Whether a form that finds nobody may go straight to finance: its claimant heads the department, or no
   * department has an approver. Otherwise choosing such a department would be a way round one's own.
   */
  maySkip: (departmentId: string, claimantId?: string | null) => boolean;
}

export async function loadApprovers(context: Context): Promise<Approvers> {
  const possible = await possibleApprovers(context);
  const rows = await tablesOf(context)
    .selectFrom('department')
    .select(['id', 'parentId', 'approverId'])
    .where('deletedAt', 'is', null)
    .execute();
  const departments = new Map(rows.map((row) => [row.id, row]));
  function upwards(departmentId: string): Approver[] {
    const { approverId, parentId } = departments.get(departmentId) ?? {};
    return [possible.get(approverId ?? '') ?? [], parentId ? upwards(parentId) : []].flat();
  }
  return {
    nearest: (departmentId, claimantId) => upwards(departmentId).find(({ id }) => id !== claimantId),
    maySkip: (departmentId, claimantId) =>
      upwards(departmentId).some(({ id }) => id === claimantId) ||
      !rows.some(({ approverId }) => approverId !== claimantId && possible.has(approverId ?? '')),
  };
}
