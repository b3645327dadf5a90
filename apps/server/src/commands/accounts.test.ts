import { expect, test } from '@jest/globals';
import { findAccount } from '@qmc/server-kit';
import { useServer } from '@qmc/testing';
import { oneLine, useCommand } from '@qmc/testing/command';

const server = useServer();
const qmc = useCommand(server);

const remotely = async (QMC_TOKEN, ...args) =>
  qmc.run(args, { QMC_SERVER: await server.listen(), QMC_TOKEN });

test('a token is printed alone, and works at once, until it is revoked', async () => {
  const { stdout } = await qmc.run(['token', 'create', 'admin']);
  expect(stdout).toMatch(/^\S+\n$/);
  expect(await remotely(stdout.trim(), 'release', 'list', '--json')).toEqual({
    code: 0,
    stdout: '[]\n',
    stderr: '',
  });
  await qmc.succeed(['token', 'revoke', 'admin']);
  expect(await remotely(stdout.trim(), 'release', 'list', '--json')).toEqual(oneLine('revoked'));
});

test('reset-password prints only a one-time password, and says which ways in remain', async () => {
  await server.addAccount('ops', { roles: ['operations'] });
  await qmc.succeed(['token', 'revoke', 'ops']);
  const token = await qmc.succeed(['token', 'create', 'ops', '--permission', 'release:view']);
  const { id: accountId } = await findAccount(server.db, { login: 'ops' });
  await server.insert('secondFactor', { accountId, secret: 'of a lost key', lastStep: 0, createdAt: '2000' });
  expect(await qmc.run(['user', 'reset-password', 'ops', '--keep-tokens'])).toEqual({
    code: 0,
    stdout: expect.stringMatching(/^\w{16}\n$/),
    stderr: expect.stringMatching(/second factor is still needed.*\nAPI tokens that still work: 1/),
  });
  expect((await remotely(token, 'release', 'list')).code).toBe(0);
  expect(await remotely(token, 'release', 'rollback', 'demo')).toEqual(oneLine('lacks the permission'));

  const password = await qmc.succeed(['user', 'reset-password', 'ops', '--second-factor']);
  expect(await remotely(token, 'release', 'list')).toEqual(oneLine('revoked'));
  expect((await server.browser().signIn('ops', password)).data).toMatchObject({ mustChangePassword: true });
});

test.each([
  [['token', 'create', 'nobody'], 'no active account "nobody"'],
  [['token', 'create', 'admin', '--permission', 'release:veiw'], 'no permission .*release:view'],
  [['token', 'create', 'clerk', '--permission', 'release:view'], 'clerk lacks the permission'],
  [['login-link', 'admin', '--server', 'localhost'], '--server must be an address'],
  [['footer', '--police', '123'], '14 digits'],
])('%j gets one line that names the mistake', async (args, cause) => {
  await server.addAccount('clerk', { roles: ['certification-clerk'] });
  expect(await qmc.run(args)).toEqual(oneLine(cause));
});
