import { beforeEach } from '@jest/globals';
import { addDays, today } from '@qmc/contract';
import { Records } from '@qmc/testing';

export const day = (offset) => addDays(today(), offset);
export const refusal = async (reply) => `${(await reply).status} ${(await reply).msg}`;

const NAMES =
  'assessment finding reviewMeeting enterprise agency evaluator expert scheme certificate approvalBatch approvalEntry accreditation';

/** A scheme, an agency with two evaluators, a clerk who records the work and a director who decides. */
export function useOffice(server) {
  const desk = { clerk: undefined, director: undefined, scheme: undefined, agency: undefined, team: [] };
  const api = Object.fromEntries(NAMES.split(' ').map((name) => [name, new Records(name, () => desk.clerk)]));
  let serial = 0;

  const read = ({ id }) => api.assessment.data('detail', { id });
  const evaluator = (values?) =>
    api.evaluator.add({
      name: `评审员${(serial += 1)}`,
      grade: 'regular',
      agencyId: desk.agency.id,
      ...values,
    });
  const application = async (values = {}) => ({
    enterpriseId: values.enterpriseId ?? (await api.enterprise.add(`企业${(serial += 1)}`)).id,
    schemeId: desk.scheme.id,
    agencyId: desk.agency.id,
    kind: 'initial',
    level: '二级',
    appliedOn: day(-30),
    ...values,
  });
  const take = (verb, { id }, input = {}, client = desk.clerk) =>
    api.assessment.as(client).post(verb, { ids: [id], ...input });
  const step = async (verb, record, input?, client?) => {
    const { status, msg } = await take(verb, record, input, client);
    if (status !== 200) throw new Error(`${verb} answered ${status}: ${msg}`);
    return read(record);
  };

  /** Takes a new case to a status, with a team of its own. */
  async function open(until = 'applied', values = {}, client = desk.clerk) {
    let record = await api.assessment.as(client).add(await application(values));
    for (const verb of ['accept', 'appoint', 'startVisit', 'endVisit', 'confirmCorrection', 'submitReport']) {
      if (record.status === until) break;
      if (verb === 'appoint')
        desk.team = [
          await evaluator({ agencyId: record.agencyId }),
          await evaluator({ agencyId: record.agencyId }),
        ];
      const input = {
        appoint: {
          leaderId: desk.team[0]?.id,
          memberIds: desk.team[1]?.id,
          visitFrom: today(),
          visitTo: today(),
        },
        submitReport: { conclusion: '推荐通过' },
      }[verb];
      record = await step(verb, record, input, client);
    }
    return record;
  }

  beforeEach(async () => {
    desk.clerk = await server.addAccount('clerk', { roles: ['certification-clerk'] });
    desk.director = await server.addAccount('director', { roles: ['certification-director'] });
    desk.scheme = await api.scheme.add({
      name: '示例评价',
      levels: '一级、二级、三级、四级',
      termMonths: 36,
      auditWindows: '9-12、21-24',
      numberPattern: 'SL-{序号3}',
    });
    desk.agency = await api.agency.add('甲中心');
  });

  return {
    desk,
    api,
    read,
    evaluator,
    application,
    take,
    step,
    open,
    decide: (record, input?) => take('decide', record, { result: 'passed', ...input }, desk.director),
    change: async (records, { id }, values) =>
      records.post('update', { id, version: (await records.data('detail', { id })).version, ...values }),
    async certify(values?) {
      const { enterpriseId, schemeId, level } = await application(values);
      return api.certificate.add({
        enterpriseId,
        schemeId,
        level,
        agencyId: desk.agency.id,
        issuedOn: day(-400),
        reason: '通过',
        ...values,
      });
    },
  };
}
