import { Records } from '@qmc/testing';

export const ADDRESS = 'https://info.example.com/qmc';

/** What the tests of printing and of the public check do as the first account. */
export function printRoom(server) {
  const [schemes, certificates, enterprises] = ['scheme', 'certificate', 'enterprise'].map(
    (name) => new Records(name, () => server.admin),
  );
  let serial = 0;
  return {
    schemes,
    certificates,
    enterprises,
    setOutlet: (settings) => server.admin.data('/api/publishManage/outlet/update', settings),
    addScheme: (values = {}) =>
      schemes.add({
        name: '示例服务评价',
        levels: '一级、二级',
        termMonths: 36,
        numberPattern: 'SL-{序号4}',
        ...values,
      }),
    async issue(scheme, { name = `示例第${(serial += 1)}公司`, ...values } = {}) {
      const { id: enterpriseId } = await enterprises.add(name);
      return certificates.add({
        enterpriseId,
        schemeId: scheme.id,
        level: '一级',
        reason: '初次认证通过',
        ...values,
      });
    },
    async take(verb, { id }, values = {}) {
      const { version } = await certificates.data('detail', { id });
      const target = verb === 'renew' ? { id, version } : { records: [{ id, version }] };
      return certificates.data(verb, { ...target, reason: '内部原因', ...values });
    },
    print: (...records) => certificates.download('print', { ids: records.map(({ id }) => id) }),
  };
}
