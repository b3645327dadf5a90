import { heldSince, recordRoutes, route, TABLE_TYPES } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import {
  exportPayments,
  reconcilePayments,
  reimbursement,
  reimbursementApi as api,
  reimbursementSteps as steps,
  selectClaimable,
  selectPaymentHold,
  selectSheet,
} from '../../contract';
import { optionsRoute } from '../options';
import { announced } from '../steps';
import { updateEach } from '../update-each';
import { reconcile } from './after-restore';
import { pay, sendPaymentList } from './payments';
import { deleteForms, restoreForms } from './recycle-bin';
import { addForm, updateForm } from './save';
import { readClaimable, readSheet } from './sheet';
import { approve, endorse, reassign, reject, submit, withdraw } from './workflow';

export const reimbursementRoutes: Route[] = [
  ...recordRoutes(api, [
    optionsRoute(api),
    route(api.add, announced(addForm)),
    route(api.update, announced(updateForm)),
    route(
      api.updateMany,
      announced((context, batch) => updateEach(batch, (update) => updateForm(context, update))),
    ),
    route(
      api.delete,
      announced((context, { ids }) => deleteForms(context, ids)),
    ),
    route(
      api.restore,
      announced((context, { ids }) => restoreForms(context, ids)),
    ),
  ]),
  route(steps.submit, announced(submit)),
  route(steps.withdraw, announced(withdraw)),
  route(steps.endorse, announced(endorse)),
  route(steps.approve, announced(approve)),
  route(steps.reject, announced(reject)),
  route(steps.reassign, announced(reassign)),
  route(steps.pay, announced(pay)),
  route(exportPayments, ({ records }, call) => sendPaymentList(call, records), {
    produces: TABLE_TYPES.xlsx,
  }),
  route(selectPaymentHold, async (_input, call) => {
    const since = await heldSince(call, reimbursement.name);
    return since ? { since } : null;
  }),
  route(reconcilePayments, announced(reconcile)),
  route(selectSheet, ({ id }, call) => readSheet(call, id)),
  route(selectClaimable, (_input, call) => readClaimable(call)),
];
