import { beforeEach } from '@jest/globals';
import { versionsOf } from '@qmc/records/contract';
import { Records } from '@qmc/testing';

export const SCHEME = {
  name: '示例评价',
  levels: '一级、二级、三级',
  termMonths: 36,
  auditWindows: '9-12、21-24',
  numberPattern: 'SL-{年}-{序号3}',
};

/** A scheme for each test, and the calls of a clerk who issues under it. */
export function useRegister(server) {
  const [certificates, schemes, enterprises, agencies, evaluators] = [
    'certificate',
    'scheme',
    'enterprise',
    'agency',
    'evaluator',
  ].map((name) => new Records(name, () => server.admin));
  let holders = 0;
  const desk = {
    certificates,
    schemes,
    enterprises,
    agencies,
    evaluators,
    scheme: undefined,
    /** What issues a certificate to a new enterprise. */
    async request(values = {}) {
      const enterpriseId = values.enterpriseId ?? (await enterprises.add(`示例企业${(holders += 1)}`)).id;
      return { enterpriseId, schemeId: desk.scheme.id, level: '一级', reason: '初次认证', ...values };
    },
    issue: async (values?) => certificates.add(await desk.request(values)),
    read: ({ id }) => certificates.data('detail', { id }),
    /** Takes any step with the certificate as it now is, and returns the reply. */
    async step(verb, record, values = {}) {
      const [target] = versionsOf([await desk.read(record)]);
      if (verb === 'audit') return certificates.post(verb, { ...target, result: 'passed', ...values });
      const names = ['renew', 'reissue'].includes(verb) ? target : { records: [target] };
      return certificates.post(verb, { ...names, reason: '原因', ...values });
    },
    async rename({ enterpriseId: id }, name) {
      await enterprises.data('update', {
        id,
        version: (await enterprises.data('detail', { id })).version,
        name,
      });
    },
    timeline: async ({ id }) =>
      (await certificates.data('timeline', { id })).map(({ happenedOn, label, note, other }) =>
        [happenedOn, label, note, other?.number].filter(Boolean).join(' '),
      ),
  };
  beforeEach(async () => {
    desk.scheme = await schemes.add(SCHEME);
  });
  return desk;
}
