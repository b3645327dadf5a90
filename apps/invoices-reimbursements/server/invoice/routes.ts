import { recordRoutes } from '@qmc/records/server';
import { route } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { invoiceApi, selectQueue, selectReview, selectTotals } from '../../contract';
import { announcedRoute } from '../finance-rules';
import { optionsRoute } from '../department/options';
import { updateEach } from '../update-each';
import { readQueue, reviewOf } from './review';
import { addInvoice, deleteInvoices, updateInvoice } from './save';
import { totalsOf } from './totals';

export const invoiceRoutes: Route[] = [
  ...recordRoutes(invoiceApi, [
    optionsRoute(invoiceApi),
    announcedRoute(invoiceApi.add, addInvoice),
    announcedRoute(invoiceApi.update, updateInvoice),
    announcedRoute(invoiceApi.updateMany, (context, batch) =>
      updateEach(batch, (update) => updateInvoice(context, update)),
    ),
    announcedRoute(invoiceApi.delete, deleteInvoices),
  ]),

  route(selectReview, ({ id }, call) => reviewOf(call, id)),
  route(selectQueue, (query, call) => readQueue(call, query)),
  route(selectTotals, (search, call) => totalsOf(call, search)),
];
