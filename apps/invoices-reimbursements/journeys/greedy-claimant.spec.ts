import { expect, formOf, test, whileAnswering } from '@qmc/e2e';
import { invoiceXml } from '../server/demo/invoice-xml';
import { zipOf } from '@qmc/spreadsheet/testing';

const API = '/api/financeManage/invoice';
const numberOf = (serial) => `2699${String(9e6 + serial).padStart(16, '0')}`;
const withLines = (serial, length) =>
  invoiceXml({
    number: numberOf(serial),
    lines: Array.from({ length: 2000 }, () => ({ name: '长'.repeat(length) })),
  });

test(
  'invoices with thousands of long lines stop neither the entry page, the queue nor a backup',
  { tag: '@servers' },
  async ({ ownDemo }) => {
    const qmc = await ownDemo.start(['--demo'], { NODE_OPTIONS: '--max-old-space-size=512' });
    const zip = await zipOf(
      Object.fromEntries([1, 2, 3, 4, 5, 6, 7].map((serial) => [`${serial}.xml`, withLines(serial, 900)])),
    );
    await whileAnswering(qmc, async () => {
      const { originalIds, refused } = await qmc.api(`${API}/read`, formOf('发票.zip', zip));
      expect([originalIds, refused.length]).toEqual([[], 7]);
      const [id] = (await qmc.api(`${API}/read`, formOf('最长.xml', withLines(0, 110)))).originalIds;
      // As many of the longest as the quota lets wait.
      qmc.sql(
        `with recursive copy (n) as (select 1 union all select n + 1 from copy where n < 300)
      insert into invoice_original (id, upload_name, reading, line_sums, lines, created_by, created_at)
      select id || n, upload_name, json_set(reading, '$.number', printf('2698%016d', n)), line_sums, lines, created_by, created_at
      from invoice_original, copy where id = ?`,
        id,
      );
      const entries = await (await qmc.post(`${API}/selectEntries`)).text();
      expect([JSON.parse(entries).data.entries.length > 300, entries.length < 2 ** 20]).toEqual([true, true]);
      expect(await qmc.api(`${API}/selectLines`, { originalId: id })).toHaveLength(2000);
      // And all of them on the invoices that wait for an auditor.
      qmc.sql(
        `update invoice_original set invoice_id = (select min(id) from invoice where status = 'pending') where id like ?`,
        `${id}_%`,
      );
      expect((await qmc.api(`${API}/selectQueue`)).content).not.toEqual([]);
      await qmc.api('/api/systemManage/backup/add');
      await expect
        .poll(() => qmc.sql('select state from backup'), { timeout: 90_000 })
        .toEqual([{ state: 'ready' }]);
    });
  },
);
