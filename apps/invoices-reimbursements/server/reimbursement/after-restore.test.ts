import { expect, test } from '@jest/globals';
import { today } from '@qmc/contract';
import { backupOf, restoreInPlace, useServer } from '@qmc/testing';
import { officeOf } from '../../testing/office';

const server = useServer();
const { office, forms, approved, draft, advance, step, tryStep, now } = officeOf(server);
const formIn = async (status) => advance(await draft([await approved()]), status);
const at = async (form) => ({ id: form.id, version: (await now(form)).version });
const serialOf = ({ number }) => Number(number.slice(-6));

test('after a restore nothing is paid until the cashier has said what the bank has paid', async () => {
  const [paid, unpaid, early] = [
    await formIn('approved'),
    await formIn('approved'),
    await formIn('endorsed'),
  ];
  const backup = await backupOf(server);
  await step('cashier', 'pay', paid);
  const lost = await formIn('paid');
  await restoreInPlace(server, backup);

  for (const verb of ['exportPayments', 'pay'])
    expect((await tryStep('cashier', verb, paid)).msg).toContain('恢复后的核对');
  expect(await office.clients.cashier.alerts()).toEqual([
    expect.stringContaining('核对银行流水之后才能付款'),
  ]);
  expect(serialOf(await draft([await approved()]))).toBeGreaterThan(serialOf(lost));
  const reconciliation = { paid: [{ ...(await at(paid)), paidOn: today() }] };
  expect((await forms('finance').post('reconcile', reconciliation)).status).toBe(403);
  await forms('cashier').data('reconcile', reconciliation);

  expect([(await now(paid)).status, await office.clients.cashier.alerts()]).toEqual(['paid', []]);
  expect((await forms('finance').data('selectSheet', { id: early.id })).warnings).toEqual([
    expect.stringContaining('请先核对银行流水'),
  ]);
  await step('finance', 'approve', early);
  const [, ...rows] = await forms('cashier').sheet('exportPayments', {
    records: [await at(unpaid), await at(early)],
  });
  expect(rows.map((row) => row[7] ?? '')).toEqual(['', expect.stringContaining('请先核对银行流水')]);
});

test.each(['the command', 'an administrator'])('a planned move needs one word, from %s', async (who) => {
  const form = await formIn('approved');
  await restoreInPlace(server, await backupOf(server), who === 'the command');
  if (who !== 'the command') {
    const operator = await server.addAccount('ops', { roles: ['operations'] });
    expect((await operator.post('/api/systemManage/backup/confirmMove')).status).toBe(403);
    await server.admin.data('/api/systemManage/backup/confirmMove');
  }
  expect((await step('cashier', 'pay', form)).status).toBe('paid');
  expect(serialOf(await draft([await approved()]))).toBe(2);
  expect(await server.admin.data('/api/qualityManage/certificate/selectHold')).toBeNull();
});
