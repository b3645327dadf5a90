import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { button, enterpriseRow, expect, formOf, HEADERS, signIn, test } from '../support';

const API = '/api/qualityManage/enterprise';
const MANY = 12_000;
const manyRows = () =>
  [HEADERS, ...Array.from({ length: MANY }, (_, index) => enterpriseRow(index))].join('\n');
const count = (qmc) => qmc.sql('select count(*) as n from enterprise')[0].n;

async function killInMidImport(qmc, program) {
  await expect.poll(() => count(qmc), { intervals: [10], timeout: 60_000 }).toBeGreaterThan(0);
  await program.stop('SIGKILL');
  expect(count(qmc)).toBeLessThan(MANY);
}

test('the screen explains an import whose command was killed, and finishes it without duplicates', async ({
  page,
  install,
  scratch,
}) => {
  const qmc = await install().start();
  await writeFile(join(scratch, '大名单.csv'), manyRows());
  await killInMidImport(qmc, qmc.spawn(['import', 'enterprise', join(scratch, '大名单.csv')]));
  const written = count(qmc);

  await signIn(page, qmc, '/enterprise/list?import=new');
  await button(page, '继续 大名单.csv').click();
  await expect(page.getByRole('alert')).toContainText(new RegExp(`导入中断了.*已处理的 ${written} 行`));
  await button(page, '继续导入').click();
  await expect(page.getByRole('alert')).toContainText(`导入完成：新增 ${MANY} 条`, { timeout: 60_000 });
  expect(count(qmc)).toBe(MANY);
});

test('a server that was killed in mid-import finishes it after a restart', async ({ install }) => {
  const qmc = await install().start();
  const form = formOf('many.csv', manyRows(), { commit: true });
  const { id } = await qmc.api(`${API}/import`, form);
  await killInMidImport(qmc, qmc.server);
  // Spares the wait for the lease to run out.
  qmc.sql('update job set lease_until = ?', new Date().toISOString());
  await qmc.start();
  await expect
    .poll(() => qmc.api(`${API}/importDetail`, { id }), { timeout: 60_000 })
    .toMatchObject({ state: 'done', counts: { created: MANY, unchanged: 0 } });
  expect(count(qmc)).toBe(MANY);
});
