import { recordPermissions } from '@qmc/records/contract';
import type { Feature } from '@qmc/server-kit';
import { COLLECT_DUES, dues, duesPayment, duesRate, REMIND_OF_DUES, WAIVE_DUES } from '../../contract';
import { billDerivation, duesGuards } from './bill-rules';
import { unbilledFilter } from './billing';
import { followBills } from './entries';
import { duesFigures, duesTiles } from './overview';
import { billActions, entryActions } from './payments';
import { duesRoutes } from './routes';

const COLLECTORS = ['certification-clerk', 'cashier'];
const roles = {
  editors: ['certification-clerk'],
  readers: ['read-only-auditor', 'certification-director', 'finance-auditor', 'cashier'],
};

export const duesCycle: Feature = {
  records: [dues, duesPayment, duesRate],
  actions: [billActions, entryActions],
  derivations: [billDerivation],
  guards: duesGuards,
  computedFilters: [unbilledFilter],
  importers: [{ type: dues, afterWrite: followBills, batchRows: 100 }],
  routes: duesRoutes,
  permissions: [
    ...recordPermissions(dues, roles),
    { code: COLLECT_DUES, label: '登记和冲销会费', roles: COLLECTORS },
    { code: WAIVE_DUES, label: '减免会费', roles: COLLECTORS },
    { code: REMIND_OF_DUES, label: '发送和打印缴费通知', roles: COLLECTORS },
    ...recordPermissions(duesRate, roles),
  ],
  tiles: duesTiles,
  statistics: duesFigures,
};
