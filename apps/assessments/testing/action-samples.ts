import { today } from '@qmc/contract';

/** A first application, with the one evaluator that its scheme asks for. */
async function ready({ add, set, serial }, { schemeId, agencyId }) {
  await set('scheme', schemeId, { teamSize: 1, panelSize: 1 });
  const { id: leaderId } = await add('evaluator', { name: `组长${serial()}`, agencyId });
  return { kind: 'initial', review: 'staff', leaderId, teamIds: leaderId };
}

/** For the sweep of actions: by type, the columns and the `input` with which a sample can take each of its own. */
export const actionSamples = {
  async assessment(tools, record) {
    const columns = await ready(tools, record);
    return {
      ...columns,
      input: {
        leaderId: columns.leaderId,
        visitFrom: today(),
        visitTo: today(),
        conclusion: '推荐通过',
        result: 'passed',
      },
    };
  },
  finding: () => ({ input: { correction: '已整改' } }),
  async reviewMeeting(tools, { id: meetingId, expertIds: expertId }) {
    const record = await tools.sample('assessment');
    await tools.set('assessment', record.id, { ...(await ready(tools, record)), status: 'reviewing' });
    const opinions = JSON.stringify([{ expertId, vote: 'passed' }]);
    await tools.db
      .insertInto('reviewEntry')
      .values({ meetingId, assessmentId: record.id, opinions, result: 'passed' })
      .execute();
  },
};
