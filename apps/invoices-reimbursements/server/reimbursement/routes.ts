import { heldSince, recordRoutes } from '@qmc/records/server';
import { route, TABLE_TYPES } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import {
  reconcilePayments,
  reimbursement,
  reimbursementApi as api,
  selectClaimable,
  selectPaymentHold,
  selectSheet,
} from '../../contract';
import { optionsRoute } from '../department/options';
import { announcedRoute } from '../finance-rules';
import { updateEach } from '../update-each';
import { reconcile } from './after-restore';
import { deputyRoutes } from './deputies';
import { sendPaymentList } from './payments';
import { deleteForms, restoreForms } from './recycle-bin';
import { addForm, updateForm } from './save';
import { readClaimable, readSheet } from './sheet';

export const reimbursementRoutes: Route[] = [
  ...recordRoutes(api, [
    optionsRoute(api),
    announcedRoute(api.add, addForm),
    announcedRoute(api.update, updateForm),
    announcedRoute(api.updateMany, (context, batch) =>
      updateEach(batch, (update) => updateForm(context, update)),
    ),
    announcedRoute(api.delete, (context, { ids }) => deleteForms(context, ids)),
    announcedRoute(api.restore, (context, { ids }) => restoreForms(context, ids)),
    {
      ...route(api.actions.exportPayments, sendPaymentList, { produces: TABLE_TYPES.xlsx }),
      isOneTransaction: true,
    },
  ]),
  route(selectPaymentHold, async (_input, call) => {
    const since = await heldSince(call, reimbursement.name);
    return since ? { since } : null;
  }),
  announcedRoute(reconcilePayments, reconcile),
  ...deputyRoutes,
  route(selectSheet, ({ id }, call) => readSheet(call, id)),
  route(selectClaimable, (_input, call) => readClaimable(call)),
];
