import { route, TABLE_TYPES, writeRoute } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { exportVouchers, saveLedgerAccounts, selectLedgerAccounts } from '../../contract';
import { readAccounts, saveAccounts } from './accounts';
import { sendVouchers } from './sheet';

export const voucherRoutes: Route[] = [
  route(selectLedgerAccounts, (_input, call) => readAccounts(call)),
  writeRoute(saveLedgerAccounts, saveAccounts),
  route(exportVouchers, sendVouchers, { produces: TABLE_TYPES.xlsx }),
];
