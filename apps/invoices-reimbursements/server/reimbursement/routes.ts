import { recordRoutes, route, TABLE_TYPES } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import {
  exportPayments,
  reimbursementApi as api,
  reimbursementSteps as steps,
  selectClaimable,
  selectSheet,
} from '../../contract';
import { optionsRoute } from '../options';
import { updateEach } from '../update-each';
import { pay, sendPaymentList } from './payments';
import { deleteForms, restoreForms } from './recycle-bin';
import { addForm, updateForm } from './save';
import { readClaimable, readSheet } from './sheet';
import { approve, endorse, reassign, reject, submit, withdraw } from './workflow';

export const reimbursementRoutes: Route[] = [
  ...recordRoutes(api, [
    optionsRoute(api),
    route(api.add, (values, call) => call.write((context) => addForm(context, values))),
    route(api.update, (update, call) => call.write((context) => updateForm(context, update))),
    route(api.updateMany, (batch, call) =>
      call.write((context) => updateEach(batch, (update) => updateForm(context, update))),
    ),
    route(api.delete, ({ ids }, call) => call.write((context) => deleteForms(context, ids))),
    route(api.restore, ({ ids }, call) => call.write((context) => restoreForms(context, ids))),
  ]),
  route(steps.submit, (batch, call) => call.write((context) => submit(context, batch))),
  route(steps.withdraw, (batch, call) => call.write((context) => withdraw(context, batch))),
  route(steps.endorse, (batch, call) => call.write((context) => endorse(context, batch))),
  route(steps.approve, (batch, call) => call.write((context) => approve(context, batch))),
  route(steps.reject, (batch, call) => call.write((context) => reject(context, batch))),
  route(steps.reassign, (batch, call) => call.write((context) => reassign(context, batch))),
  route(steps.pay, (batch, call) => call.write((context) => pay(context, batch))),
  route(exportPayments, ({ records }, call) => sendPaymentList(call, records), {
    produces: TABLE_TYPES.xlsx,
  }),
  route(selectSheet, ({ id }, call) => readSheet(call, id)),
  route(selectClaimable, (_input, call) => readClaimable(call)),
];
