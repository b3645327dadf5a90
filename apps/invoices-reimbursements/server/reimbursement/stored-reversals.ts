import { applyAction, getRecords } from '@qmc/records/server';
import { installOnce } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { invoice } from '../../contract';
import { isOriginalVoid } from '../invoice/reversal-rules';
import { loadReversals } from '../invoice/reversals';
import { tablesOf } from '../tables';
import { bookRefund } from './refunds';

/** Brings the 红字 invoices that an older store holds outside any form under the rules of reversals and refunds. */
export function settleStoredReversals(context: WriteContext): Promise<void> {
  return installOnce(context, 'stored-reversals', async () => {
    const rows = await tablesOf(context)
      .selectFrom('invoice')
      .select('id')
      .where('gross', '<', 0)
      .where('status', '<>', 'void')
      .where('reimbursementId', 'is', null)
      .execute();
    const ids = rows.map(({ id }) => id);
    const reds = await getRecords(context, invoice, ids);
    const reversalOf = await loadReversals(context, reds);
    for (const red of reds) {
      const { blue } = reversalOf(red);
      const isRefunded = red.status === 'paid';
      if (!blue && (await isOriginalVoid(context, red))) {
        const values = { status: 'void', paidOn: null, note: '被红冲的发票已作废，红字发票随之作废' };
        await applyAction(context, invoice, isRefunded ? 'rebook' : 'void', red, values);
      } else if (isRefunded) {
        const values =
          blue && blue.status !== 'paid' && blue.listedOn === null
            ? {
                status: 'approved',
                paidOn: null,
                note: '被红冲的发票还没有付款，撤销退款登记，改由报销单冲抵',
              }
            : {
                reimbursementId: await bookRefund(context, red, { paidOn: red.paidOn }),
                note: '为退款补记报销单',
              };
        await applyAction(context, invoice, 'rebook', red, values);
      }
    }
  });
}
