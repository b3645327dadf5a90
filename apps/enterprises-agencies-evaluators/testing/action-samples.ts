import { today } from '@qmc/contract';

/** For the sweep of actions: by type, the columns and the `input` with which a sample can take each of its own. */
export const actionSamples = {
  async evaluator({ add }, { id }) {
    await add('training', { evaluatorId: id, course: '年度培训', takenOn: today(), hours: '48.00' });
    return { validTo: today() };
  },
  duesPayment: ({ serial }) => ({ input: { receiptNumber: `票据${serial()}` } }),
};
