import { beforeEach } from '@jest/globals';
import { addDays, today } from '@qmc/contract';
import { Records } from '@qmc/testing';

export const CODES = ['91350100M000100Y43', '91110108690017781B', '121200004013590816'];
export const day = (offset) => addDays(today(), offset);

/** One scheme, and a certification clerk who does the work. */
export function approvalsOf(server) {
  const desk = { clerk: undefined, scheme: undefined };
  const [enterprises, agencies, evaluators, schemes, certificates, batches, entries, objections] = [
    'enterprise',
    'agency',
    'evaluator',
    'scheme',
    'certificate',
    'approvalBatch',
    'approvalEntry',
    'objection',
  ].map((name) => new Records(name, () => desk.clerk));

  beforeEach(async () => {
    desk.clerk = await server.addAccount('clerk', { roles: ['certification-clerk'] });
    desk.scheme = await schemes.add({
      name: '服务评价',
      levels: '一级、二级、三级',
      termMonths: 36,
      numberPattern: 'FW-{序号3}',
    });
  });

  /** Takes a step with the record as it is now, and returns the reply. */
  const take = async (records, verb, { id }, more = {}) => {
    const { version } = await records.data('detail', { id });
    return records.post(verb, verb === 'issue' ? { id, version } : { records: [{ id, version }], ...more });
  };
  const step = async (records, verb, record, more?) => {
    const { status, msg, data } = await take(records, verb, record, more);
    if (status !== 200) throw new Error(`${verb} answered ${status}: ${msg}`);
    return data;
  };
  const signOff = (batch) => step(batches.as(server.admin), 'signOff', batch);
  /** The preview of a file, with choices as the parts of its upload. */
  const preview = async (records, content, parts = {}) => {
    const { data, msg } = await records.upload('import', '名单.csv', content, parts);
    if (!data?.id) throw new Error(msg);
    return records.step('importDetail', { id: data.id });
  };
  const load = async (records, content, parts?) =>
    records.step('commitImport', { id: (await preview(records, content, parts)).id });

  return {
    ...{ desk, enterprises, agencies, evaluators, schemes, certificates, batches, entries, objections },
    ...{ take, step, signOff, preview, load },
  };
}
