import { recordRoutes, route } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { invoiceApi, invoiceSteps, selectQueue, selectReview, selectTotals } from '../../contract';
import { optionsRoute } from '../options';
import { updateEach } from '../update-each';
import { readQueue, reviewOf } from './review';
import { addInvoice, updateInvoice } from './save';
import { totalsOf } from './totals';
import { approve, refund, reject, resubmit, verify, voidInvoices } from './workflow';

export const invoiceRoutes: Route[] = [
  ...recordRoutes(invoiceApi, [
    optionsRoute(invoiceApi),
    route(invoiceApi.add, (values, call) => call.write((context) => addInvoice(context, values))),
    route(invoiceApi.update, (update, call) => call.write((context) => updateInvoice(context, update))),
    route(invoiceApi.updateMany, (batch, call) =>
      call.write((context) => updateEach(batch, (update) => updateInvoice(context, update))),
    ),
  ]),
  route(invoiceSteps.approve, (batch, call) => call.write((context) => approve(context, batch))),
  route(invoiceSteps.reject, (batch, call) => call.write((context) => reject(context, batch))),
  route(invoiceSteps.resubmit, (batch, call) => call.write((context) => resubmit(context, batch))),
  route(invoiceSteps.void, (batch, call) => call.write((context) => voidInvoices(context, batch))),
  route(invoiceSteps.refund, (batch, call) => call.write((context) => refund(context, batch))),
  route(invoiceSteps.verify, (batch, call) => call.write((context) => verify(context, batch))),
  route(selectReview, ({ id }, call) => reviewOf(call, id)),
  route(selectQueue, (query, call) => readQueue(call, query)),
  route(selectTotals, (search, call) => totalsOf(call, search)),
];
