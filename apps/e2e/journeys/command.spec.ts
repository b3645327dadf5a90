import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { submitLogin } from '../support/actions';
import { expect, test } from '../support/fixtures';
import { ENTERPRISES } from '../support/qmc';

function oneLine(cause: string) {
  return {
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(`^qmc: [^\\n]*${cause}[^\\n]*\\n$`)),
  };
}

test('a taken port gets one line, and touches no store', async ({ qmc, install }) => {
  const second = install();
  expect(await second.run(['serve', '--port', String(qmc.port)])).toEqual(
    oneLine(`Port ${qmc.port} .* already in use`),
  );
  expect(existsSync(second.dataDir)).toBe(false);
});

test('a data folder that cannot be written gets one line', async ({ install, scratch }) => {
  await writeFile(join(scratch, 'file'), '');
  const env = { QMC_DATA_DIR: join(scratch, 'file/data') };
  expect(await install().run(['serve', '--port', '0'], env)).toEqual(
    oneLine('Cannot write to the data folder .*file/data'),
  );
});

test('a token made on a fresh store works at once, until it is revoked', async ({ install }) => {
  const qmc = install();
  const { stdout } = await qmc.run(['token', 'create', 'admin']);
  expect(stdout).toMatch(/^\S+\n$/);
  await qmc.start();
  const env = { QMC_SERVER: qmc.loopback, QMC_TOKEN: stdout.trim() };
  expect(JSON.parse(await qmc.succeed(['release', 'list', '--json'], env))).toContainEqual(
    expect.objectContaining({ remote: ENTERPRISES, live: true }),
  );
  await qmc.succeed(['token', 'revoke', 'admin']);
  expect(await qmc.run(['release', 'list', '--json'], env)).toEqual(oneLine('revoked'));
});

test('reset-password prints only a one-time password, and says which ways in remain', async ({
  page,
  qmc,
}) => {
  const QMC_TOKEN = await qmc.succeed(['token', 'create', 'ops', '--permission', 'release:view']);
  const env = { QMC_SERVER: qmc.loopback, QMC_TOKEN };
  qmc.sql(`insert into second_factor select id, 'of a lost key', 0, '2000' from account where login = 'ops'`);
  expect(await qmc.run(['user', 'reset-password', 'ops'])).toEqual({
    code: 0,
    stdout: expect.stringMatching(/^\w{16}\n$/),
    stderr: expect.stringMatching(/second factor is still needed.*\nAPI tokens that still work: 1/),
  });
  await qmc.succeed(['release', 'list'], env);
  expect(await qmc.run(['release', 'rollback', ENTERPRISES], env)).toEqual(oneLine('lacks the permission'));

  const password = await qmc.succeed(['user', 'reset-password', 'ops', '--second-factor', '--revoke-tokens']);
  expect(await qmc.run(['release', 'list'], env)).toEqual(oneLine('revoked'));
  await page.goto(qmc.url);
  await submitLogin(page, qmc, 'ops', password);
  await expect(page.getByRole('form', { name: '设置新密码' })).toBeVisible();
});

test('--demo refuses a store that is in use', async ({ install }) => {
  const qmc = await install().start();
  await qmc.api('/api/qualityManage/enterprise/add', { name: '真实企业' });
  await qmc.stop();
  expect(await qmc.run(['serve', '--demo', '--port', '0'])).toEqual(oneLine('needs an empty store'));
});

test('--demo refuses a store beneath a running server, and never migrates a real one', async ({
  install,
}) => {
  const qmc = await install().start();
  expect(await qmc.run(['serve', '--demo', '--port', '0'])).toEqual(oneLine('needs an empty store'));
  await qmc.stop();
  for (const table of ['chosen_city', 'weather_cache']) qmc.sql(`drop table ${table}`);
  qmc.sql(`delete from schema_migration where id = 'shell/003-weather'`);
  expect(await qmc.run(['serve', '--demo', '--port', '0'])).toEqual(oneLine('needs an empty store'));
  expect(qmc.sql(`select name from sqlite_master where name = 'chosen_city'`)).toEqual([]);
});

test('a plain start warns if its store holds the demo', async ({ qmc }) => {
  expect((await qmc.start()).server.output).toContain('this store holds the demo');
});

test('each mistake gets one line that names it', async ({ qmc, scratch }) => {
  const env = await qmc.operatorEnv();
  const junk = join(scratch, 'junk.tgz');
  await writeFile(junk, 'not an archive');
  for (const [args, cause, more = {}] of [
    [['serve', '--port', 'x'], 'whole number'],
    [['relase'], 'Did you mean release'],
    [['token', 'create', 'nobody'], 'no active account "nobody"'],
    [['token', 'create', 'ops', '--permission', 'release:veiw'], 'no permission .*release:view'],
    [['token', 'create', 'clerk', '--permission', 'release:view'], 'clerk lacks the permission'],
    [['login-link', 'admin', '--server', 'localhost'], '--server must be an address'],
    [['release', 'list'], 'Set QMC_TOKEN', { QMC_TOKEN: '' }],
    [['release', 'publish', 'absent.tgz'], 'no file absent.tgz'],
    [['release', 'publish', junk], 'damaged'],
    [['release', 'promote', ENTERPRISES, '9'], 'no published release 9'],
    [['release', 'rollback', 'users-roles'], 'no earlier release'],
    [
      ['release', 'rollback', ENTERPRISES],
      'lacks the permission release:promote',
      { QMC_TOKEN: await qmc.token('clerk') },
    ],
    [['release', 'pack', 'shell', '--version', '1', '--out', junk], `not a remote.*${ENTERPRISES}`],
    [['release', 'pack', ENTERPRISES, '--version', '../1', '--out', junk], 'not a version'],
  ]) {
    expect(await qmc.run(args, { ...env, ...more }), args.join(' ')).toEqual(oneLine(cause));
  }
  await qmc.stop();
  expect(await qmc.run(['release', 'list'], env)).toEqual(oneLine('Cannot reach'));
});
