import { recordRoutes, route } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { invoiceApi, invoiceSteps, selectQueue, selectReview, selectTotals } from '../../contract';
import { optionsRoute } from '../options';
import { refund } from '../reimbursement/refunds';
import { announced } from '../steps';
import { updateEach } from '../update-each';
import { distinguish } from './doubts';
import { readQueue, reviewOf } from './review';
import { addInvoice, deleteInvoices, updateInvoice } from './save';
import { totalsOf } from './totals';
import { approve, reject, resubmit, verify, voidInvoices } from './workflow';

export const invoiceRoutes: Route[] = [
  ...recordRoutes(invoiceApi, [
    optionsRoute(invoiceApi),
    route(invoiceApi.add, announced(addInvoice)),
    route(invoiceApi.update, announced(updateInvoice)),
    route(
      invoiceApi.updateMany,
      announced((context, batch) => updateEach(batch, (update) => updateInvoice(context, update))),
    ),
    route(invoiceApi.delete, announced(deleteInvoices)),
  ]),
  route(invoiceSteps.approve, announced(approve)),
  route(invoiceSteps.reject, announced(reject)),
  route(invoiceSteps.resubmit, announced(resubmit)),
  route(invoiceSteps.void, announced(voidInvoices)),
  route(invoiceSteps.refund, announced(refund)),
  route(invoiceSteps.verify, announced(verify)),
  route(invoiceSteps.distinguish, announced(distinguish)),
  route(selectReview, ({ id }, call) => reviewOf(call, id)),
  route(selectQueue, (query, call) => readQueue(call, query)),
  route(selectTotals, (search, call) => totalsOf(call, search)),
];
