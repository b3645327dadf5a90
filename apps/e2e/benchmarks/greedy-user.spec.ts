import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from '../cluster/support/fixtures';
import { ENTERPRISE_API } from '../cluster/support/site';
import { formOf, whileAnswering } from '../support';
import { copyRows, fillLarge, serveIndexed } from './support/large-site';

const CERTIFICATES = '/api/qualityManage/certificate/selectList';

test('the longest wait of another user’s list, in ms, and the server’s peak memory', async ({ siteOn }) => {
  test.setTimeout(600_000);
  const site = siteOn({ NODE_OPTIONS: '--max-old-space-size=512' });
  await fillLarge(site);
  // From the demo's few dozen to over 50,000.
  for (let round = 0; round < 11; round += 1)
    await copyRows(site, 'certificate', '1 = 1', {
      id: `id || '${round}x'`,
      number: `number || '-${round}'`,
      predecessor_id: 'null',
    });
  const qmc = await serveIndexed(site);
  const [{ id }] = await site.sql('select id from enterprise limit 1');
  const many = (make) => Array.from({ length: 200 }, (_each, index) => make(index));
  const search = (path, body) => () => qmc.api(path, body);
  const form = new Response(formOf('大.txt', 'x'.repeat(20 * 2 ** 20), { id }));
  const headers = {
    'Authentication-Token': await qmc.token(),
    'content-type': form.headers.get('content-type'),
  };
  const body = Buffer.from(await form.arrayBuffer());
  // `fetch` would copy each body, and so hold up the other user in this very process.
  const upload = async () => {
    const sent = request(`${qmc.loopback}${ENTERPRISE_API}/attach`, { method: 'POST', headers }).end(body);
    expect(await json((await once(sent, 'response'))[0])).toMatchObject({ code: 0 });
  };
  const loads = {
    'one word': search(CERTIFICATES, { keyword: '示例' }),
    'fifty 1s': search(CERTIFICATES, { keyword: '1 '.repeat(50) }),
    'fifty 1s in one word': search(`${ENTERPRISE_API}/selectList`, { keyword: '1'.repeat(50) }),
    'ten words': search(CERTIFICATES, { keyword: '示 例 有 限 公 司 s l 2 0' }),
    '200 statuses': search(CERTIFICATES, { filters: { status: many((index) => `s${index}`) } }),
    '200 regions': search(`${ENTERPRISE_API}/selectList`, {
      filters: { region: many((index) => String(990_000 + index)) },
    }),
    '40 uploads of 20 MB': () => Promise.all(Array.from({ length: 40 }, upload)),
  };
  const results = {};
  for (const [name, load] of Object.entries(loads)) {
    const wait = await whileAnswering(qmc, async () => {
      for (let count = name.includes('uploads') ? 1 : 5; count > 0; count -= 1) await load();
      await new Promise((resolve) => setTimeout(resolve, 100));
    });
    const peak = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${qmc.server.child.pid}/status`, 'utf8'))[1];
    results[name] = { wait, peakMb: Math.round(peak / 1024) };
  }
  console.log(`${await site.count('certificate')} certificates`);
  console.table(results);
});
