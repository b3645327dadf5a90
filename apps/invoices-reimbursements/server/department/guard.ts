import type { RecordGuard } from '@qmc/records/server';
import { invalidField } from '@qmc/server-kit';
import { department } from '../../contract';
import { FINANCE_LOCK } from '../finance-rules';
import { tablesOf } from '../tables';
import { possibleApprovers, unfitApprover } from './approvers';

export const departmentGuard: RecordGuard = {
  type: department,
  lock: FINANCE_LOCK,
  async load(context) {
    const approvers = await possibleApprovers(context);
    const all = await tablesOf(context).selectFrom('department').select(['id', 'companyId']).execute();
    return ({ before, after }) => {
      const parent = all.find(({ id }) => id === after.parentId);
      if (parent && parent.companyId !== after.companyId)
        return invalidField('parentId', '上级部门须属于同一家公司');
      const { approverId } = after;
      const isNew = typeof approverId === 'string' && approverId !== before?.approverId;
      return isNew && !approvers.has(approverId) ? unfitApprover() : undefined;
    };
  },
};
