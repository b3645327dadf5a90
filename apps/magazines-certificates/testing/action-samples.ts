import { addDays, today } from '@qmc/contract';

/** For the sweep of actions: by type, the columns and the `input` with which a sample can take each of its own. */
export const actionSamples = {
  qualityMagazine: () => ({ fileName: 'a.png' }),
  async certificate({ add }, { id, enterpriseId, schemeId, level }) {
    await add('surveillance', { certificateId: id, auditedOn: today(), result: 'passed' });
    return { input: { result: 'passed', enterpriseId, schemeId, level } };
  },
  async approvalBatch({ sample, add, get }, { id, schemeId }, { status }) {
    const { id: enterpriseId, name } = await sample('enterprise');
    await add('approvalEntry', {
      batchId: id,
      enterpriseId,
      name,
      level: (await get('scheme', schemeId)).levels,
    });
    return {
      publicityFrom: addDays(today(), -9),
      publicityTo: addDays(today(), status === 'publicity' ? 1 : -1),
    };
  },
  async approvalEntry({ set }, { batchId }) {
    await set('approvalBatch', batchId, { status: 'finished' });
  },
  groupStandard: ({ serial }, _record, { status }) => ({
    contactEmail: 'a@example.com',
    ...(status === 'commenting' && { publicityType: 'comment', publicityEndsOn: addDays(today(), -1) }),
    ...(status === 'abolished' && { publicityType: 'abolition', publicityEndsOn: today() }),
    input: { standardNumber: `T/SL ${serial()}—2026` },
  }),
};
