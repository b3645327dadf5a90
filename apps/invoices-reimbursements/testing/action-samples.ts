/** For the sweep of actions: by type, the columns and the `input` with which a sample can take each of its own. */
export const actionSamples = {
  async invoice({ sample, set, idOf, serial }) {
    const { id: companyId } = await sample('company');
    const claimantId = await idOf('owner');
    const number = `${10_000_000 + serial()}`;
    const original = await sample('invoice');
    await set('invoice', original.id, { number, status: 'paid', claimantId });
    const input = { verification: 'consistent', code: '011001900111' };
    return { claimantId, companyId, number: `9${number}`, gross: -100, reversesNumber: number, input };
  },
  async reimbursement({ idOf }) {
    const [claimantId, approverId] = [await idOf('owner'), await idOf('colleague')];
    return { claimantId, approverId, leaderId: approverId, allowanceTotal: 100, amount: 100, payable: 100 };
  },
};
