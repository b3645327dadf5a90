import { beforeEach, expect, test } from '@jest/globals';
import { addDays, today } from '@qmc/contract';
import { recordTypeOf } from '@qmc/records/server';
import { addSample, useClock, useServer } from '@qmc/testing';
import { printRoom } from '../../testing/print-room';

const server = useServer();
const { setOutlet, addScheme, issue, take } = printRoom(server);

const pathOf = ({ id }) => `/outlet/certificates/${id}/page`;
async function open(path) {
  const { status, response } = await server.visitor.get(path);
  const { body, headers } = response;
  expect([headers['content-type'], headers['cache-control']]).toEqual([
    'text/html; charset=utf-8',
    'no-store',
  ]);
  return { status, body, headers, heading: /<h1>(.*?)<\/h1>/.exec(body)[1] };
}

beforeEach(() => setOutlet({ enabled: true }));
const setClock = useClock(server);

test('the page gives the public facts as text, and nothing about people', async () => {
  await setClock('2026-06-01T09:00:00');
  const issued = await issue(await addScheme({ issuer: '示例协会' }), {
    name: '示例<b>公司',
    scope: '<script>设计',
    issuedOn: '2025-03-01',
  });
  const [agency, evaluator] = await server.write(async (context) => [
    await addSample(context, recordTypeOf(context.catalog, 'agency'), 'root', '机构'),
    await addSample(context, recordTypeOf(context.catalog, 'evaluator'), 'root', '组长'),
  ]);
  await server.setAll('certificate', {
    agencyId: agency.id,
    agencyName: agency.name,
    evaluatorId: evaluator.id,
    remark: '内部备注',
  });
  await take('revoke', issued);

  const { body, headers } = await open(pathOf(issued));
  for (const words of [
    'SL-0001',
    '示例&lt;b&gt;公司',
    '示例服务评价',
    '一级',
    '&lt;script&gt;设计',
    '2025-03-01',
    '2028-02-29',
    agency.name,
    '示例协会',
  ])
    expect(body).toContain(`<dd>${words}</dd>`);
  expect(body).not.toMatch(/组长|内部|管理员|admin/);
  expect(headers['content-security-policy']).toContain("default-src 'none'");

  const { data, response } = await server.visitor.get(`/outlet/certificates/${issued.id}`);
  expect(response.headers['cache-control']).toBe('no-store');
  expect(data).toEqual({
    asOf: null,
    id: expect.any(String),
    creditCode: null,
    number: 'SL-0001',
    status: 'revoked',
    statusLabel: '撤销',
    changedOn: today(),
    holderName: '示例<b>公司',
    scheme: '示例服务评价',
    level: '一级',
    scope: '<script>设计',
    issuedOn: '2025-03-01',
    expiresOn: '2028-02-29',
    agency: agency.name,
    issuer: '示例协会',
    successor: null,
  });
});

test('each step shows at once, and a replaced certificate leads to its successor', async () => {
  const issued = await issue(await addScheme(), { issuedOn: addDays(today(), -9) });
  const heading = async (record) => (await open(pathOf(record))).heading;
  expect(await heading(issued)).toBe('有效');
  await take('suspend', issued, { effectiveOn: addDays(today(), -3) });
  expect(await open(pathOf(issued))).toMatchObject({
    heading: '暂停',
    body: expect.stringContaining(`自 ${addDays(today(), -3)} 起`),
  });
  await take('resume', issued);
  expect(await heading(issued)).toBe('有效');

  const next = await take('renew', issued);
  const { heading: replaced, body } = await open(pathOf(issued));
  const link = new URL(/href="(.+?)"/.exec(body)[1], `http://site${pathOf(issued)}`);
  expect([replaced, link.pathname, await heading(next)]).toEqual(['已换证', pathOf(next), '有效']);
  await take('cancel', next);
  expect(await heading(next)).toBe('注销');
});

test('it expires at midnight in Shanghai', async () => {
  const issued = await issue(await addScheme(), { issuedOn: '2024-02-29' });
  const at = async (now) => {
    await setClock(now);
    return open(pathOf(issued));
  };
  expect((await at('2027-02-28T23:59:59')).heading).toBe('有效');
  expect(await at('2027-03-01T00:00:00')).toMatchObject({
    heading: '过期',
    body: expect.stringContaining('自 2027-03-01 起'),
  });
});

test('an unknown or binned certificate, and a closed outlet, each get a page that says so', async () => {
  const issued = await issue(await addScheme());
  const unknown = { status: 404, heading: '没有查到这张证书' };
  for (const id of ['none', issued.number, 'x'.repeat(80)])
    expect(await open(pathOf({ id }))).toMatchObject(unknown);

  await setOutlet({ enabled: false });
  expect(await open(pathOf(issued))).toMatchObject({ status: 404, heading: '暂时无法查验' });
  expect((await server.visitor.get(`/outlet/certificates/${issued.id}`)).status).toBe(404);

  await setOutlet({ enabled: true });
  await server.setAll('certificate', { deletedAt: new Date().toISOString() });
  expect(await open(pathOf(issued))).toMatchObject(unknown);
});
