import type { Permission } from '@qmc/contract';
import { permissionOf, recordPermissions } from '@qmc/records/contract';
import type { RecordType } from '@qmc/records/contract';
import {
  APPROVE_FORMS,
  AUDIT_INVOICES,
  company,
  department,
  earlierInvoice,
  ENDORSE_FORMS,
  expenseProject,
  invoice,
  invoiceType,
  PAY_FORMS,
  reimbursement,
} from '../contract';

// All of them have expenses of their own. The guards keep each from editing another's.
const CLAIMANTS = ['claimant', 'department-approver', 'finance-auditor', 'cashier'];

function ofClaims(type: RecordType): Permission[] {
  return recordPermissions(type, { editors: CLAIMANTS, readers: ['read-only-auditor'] }).map((permission) =>
    permission.code === permissionOf(type, 'reveal')
      ? { ...permission, roles: permission.roles.filter((role) => role !== 'department-approver') }
      : permission,
  );
}

export const permissions: Permission[] = [
  ...ofClaims(invoice),
  { code: AUDIT_INVOICES, label: '审核发票', roles: ['finance-auditor'] },
  ...ofClaims(reimbursement),
  { code: ENDORSE_FORMS, label: '部门审批', roles: ['department-approver'] },
  { code: APPROVE_FORMS, label: '财务审批和改派', roles: ['finance-auditor'] },
  { code: PAY_FORMS, label: '导出付款清单和登记付款', roles: ['cashier'] },
  ...[company, department, expenseProject, invoiceType, earlierInvoice].flatMap((type) =>
    recordPermissions(type, { editors: ['finance-auditor'], readers: ['cashier', 'read-only-auditor'] }),
  ),
];
