import { addDays, today } from '@qmc/contract';

const batch =
  (signedOn) =>
  async ({ sample, add, get }, { id, schemeId }, { status }) => {
    const { id: enterpriseId, name } = await sample('enterprise');
    await add('approvalEntry', {
      batchId: id,
      enterpriseId,
      name,
      level: (await get('scheme', schemeId)).levels,
    });
    return {
      signedOn,
      publicityFrom: addDays(today(), -9),
      publicityTo: addDays(today(), status === 'publicity' ? 1 : -1),
    };
  };

/** For the sweep of actions: by type, the columns and the `input` with which a sample can take each of its own. */
export const actionSamples = {
  qualityMagazine: () => ({ fileName: 'a.png' }),
  async certificate({ add, set }, { id, enterpriseId, schemeId, level }) {
    await add('surveillance', { certificateId: id, auditedOn: today(), result: 'passed' });
    await set('scheme', schemeId, { levels: `高、${level}、低` });
    return {
      input: {
        result: 'passed',
        enterpriseId,
        schemeId,
        level,
        upgrade: { level: '高' },
        downgrade: { level: '低' },
      },
    };
  },
  approvalBatch: [batch(null), batch(today())],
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
