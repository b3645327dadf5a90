import { today } from '@qmc/contract';
import { nameOf, OPEN_PARAMETER } from '@qmc/records/contract';
import { actionRules, obstacle } from '@qmc/records/server';
import { announce, notify, Refusal } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { invoice, isRed, PAGES, reimbursement } from '../../contract';
import type { Invoice } from '../../contract';
import { refusalOfOwn, refusalToVouch } from '../finance-rules';
import { distinguish, settleDoubts } from './doubts';
import { loadObstacles } from './obstacles';
import { refusalIfReversed } from './reversal-rules';
import { loadReversals } from './reversals';

function tellClaimant(
  context: WriteContext,
  each: Invoice,
  what: string,
  reason?: string | null,
): Promise<void> {
  return notify(context, each.claimantId ? [each.claimantId] : [], {
    level: 'warning',
    title: `${nameOf(invoice, each)}${what}`,
    body: reason ?? undefined,
    address: `${PAGES.mine}?${OPEN_PARAMETER}=${each.id}`,
  });
}

export const invoiceActions = actionRules(invoice, {
  resubmit: {
    may: ({ actor }, each) =>
      [each.claimantId, each.createdBy].includes(actor.id)
        ? undefined
        : new Refusal(403, `${nameOf(invoice, each)}只能由报销人重新提交`),
    run: (_context, { save }) => save({ reason: null }),
  },
  approve: {
    async may(page, each) {
      const cause = (await page.load(loadObstacles))(each);
      return refusalToVouch(page, each) ?? obstacle(cause && `${cause}，不能通过`);
    },
  },
  reject: {
    may: (page, each) => refusalOfOwn(page, invoice, each),
    async run(context, { record, input: { reason }, save }) {
      await save({ reason });
      await tellClaimant(context, record, '被驳回', reason);
    },
  },
  verify: {
    may: refusalToVouch,
    async run(context, { input: { verification }, save }) {
      await save({ verification, verifiedOn: today() });
      // A failed 查验 stands in the way of the invoice's form, which an approver may have open.
      await announce(context, reimbursement.name);
    },
  },
  distinguish,
  void: {
    async may({ actor, load, together }, each) {
      // Voiding one's own 红字 invoice would undo the reversal.
      if (each.claimantId === actor.id && isRed(each))
        return new Refusal(403, `${nameOf(invoice, each)}是红字发票，须由财务作废`);
      return refusalIfReversed((await load(loadReversals))(each), each, '作废', together);
    },
    async run(context, { record, input: { reason }, save }) {
      await save({ reason, doubt: null });
      await tellClaimant(context, record, '已作废', reason);
      await settleDoubts(context, record);
    },
  },
});
