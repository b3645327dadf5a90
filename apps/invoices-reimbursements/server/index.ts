import { permissionOf } from '@qmc/records/contract';
import { fillListStep, listMenuPage, recordRoutes, recordSearch } from '@qmc/records/server';
import type { ServerModule } from '@qmc/server-kit';
import {
  AUDIT_INVOICES,
  company,
  department,
  earlierInvoice,
  earlierInvoiceApi,
  expenseCategories,
  expenseProject,
  expenseProjectApi,
  invoice,
  invoiceType,
  invoiceTypeApi,
  PAGES,
  reimbursement,
} from '../contract';
import { companyRoutes } from './company-routes';
import { fillDemo } from './demo/fill-demo';
import { departmentGuard } from './department/guard';
import { departmentRoutes } from './department/routes';
import { earlierDerivation, earlierGuard, earlierImporter } from './earlier-invoice/rules';
import { originalRoutes } from './entry/routes';
import { figures } from './figures';
import { invoiceActions } from './invoice/actions';
import { invoiceGuard } from './invoice/guard';
import { invoiceRoutes } from './invoice/routes';
import { installInvoiceTypes } from './invoice/types';
import { migrations } from './migrations';
import { expireOriginals } from './originals/discard';
import { permissions } from './permissions';
import { addInvoiceCommands } from './reading/command';
import { reimbursementActions } from './reimbursement/actions';
import { afterRestore, holdAlert } from './reimbursement/after-restore';
import { reimbursementGuard } from './reimbursement/guard';
import { companyGuard } from './reimbursement/leader';
import { refundAction } from './reimbursement/refunds';
import { reroute } from './reimbursement/reroute';
import { reimbursementRoutes } from './reimbursement/routes';
import { settleStoredReversals } from './reimbursement/stored-reversals';
import { spending } from './spending';
import { todos } from './todos';
import { voucherRoutes } from './vouchers/routes';

const ledger = { type: invoice, path: PAGES.ledger };
const forms = { type: reimbursement, path: PAGES.forms };
const ENTER = permissionOf(invoice, 'add');

const companies = { type: company, path: PAGES.companies };
const departments = { type: department, path: PAGES.departments };

export const invoicesReimbursements: ServerModule = {
  name: 'invoices-reimbursements',
  label: '发票与报销',
  roles: [
    { id: 'claimant', name: '报销人', scope: 'own', remark: '录入自己的发票并申请报销' },
    { id: 'department-approver', name: '部门审批人', scope: 'unit-and-below', remark: '审批本部门的报销单' },
    { id: 'finance-auditor', name: '财务审核', scope: 'all', remark: '审核发票和报销单' },
    { id: 'cashier', name: '出纳', scope: 'all', remark: '付款并登记' },
  ],
  commands: [addInvoiceCommands],
  migrations,
  records: [company, department, expenseProject, invoiceType, invoice, earlierInvoice, reimbursement],
  actions: [invoiceActions, refundAction, reimbursementActions],
  guards: [companyGuard, departmentGuard, invoiceGuard, earlierGuard, reimbursementGuard],
  derivations: [earlierDerivation],
  importers: [earlierImporter],
  dictionaries: [expenseCategories],
  routes: [
    ...companyRoutes,
    ...recordRoutes(expenseProjectApi),
    ...voucherRoutes,
    ...departmentRoutes,
    ...recordRoutes(invoiceTypeApi),
    ...invoiceRoutes,
    ...recordRoutes(earlierInvoiceApi),
    ...originalRoutes,
    ...reimbursementRoutes,
  ],
  permissions,
  menus: [
    {
      top: 'business',
      name: '发票报销',
      icon: 'money',
      // The specification sends this address to the group's first page.
      url: '/invoice',
      pages: [
        { name: '我的发票', icon: 'document', url: PAGES.mine, screen: 'MyInvoices', permission: ENTER },
        { name: '发票录入', icon: 'upload', url: PAGES.entry, screen: 'InvoiceEntry', permission: ENTER },
        {
          name: '发票审核',
          icon: 'audit',
          url: PAGES.queue,
          screen: 'AuditQueue',
          permission: AUDIT_INVOICES,
        },
        listMenuPage(forms, '报销单管理', 'money'),
        listMenuPage(ledger, '发票台账', 'book'),
      ],
    },
    {
      top: 'business',
      name: '财务设置',
      icon: 'settings',
      url: '/finance',
      pages: [
        listMenuPage(companies, '公司管理', 'building'),
        listMenuPage(departments, '部门管理', 'branches'),
        listMenuPage({ type: expenseProject, path: PAGES.projects }, '经费项目', 'money'),
        listMenuPage({ type: invoiceType, path: PAGES.types }, '发票类型管理', 'menu'),
        listMenuPage({ type: earlierInvoice, path: PAGES.earlier }, '往期发票', 'book'),
      ],
    },
  ],
  tiles: [holdAlert, ...todos, ...spending],
  firstSteps: [
    fillListStep(companies, { position: 50, title: '登记发票抬头', hint: '审核发票时据此核对购买方' }),
    fillListStep(departments, { position: 60, title: '设置报销部门', hint: '为每个部门指定审批人' }),
  ],
  statistics: figures,
  searches: [ledger, forms].map(recordSearch),
  async installDefaults(context) {
    await installInvoiceTypes(context);
    await settleStoredReversals(context);
  },
  hourly: [(system) => system.write(reroute), expireOriginals],
  afterRestore,
  fillDemo,
};
