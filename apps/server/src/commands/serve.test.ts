import { existsSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { Records, useServer } from '@qmc/testing';
import { oneLine, useCommand } from '@qmc/testing/command';
import { version } from '../../../../package.json';

const SERVE = ['serve', '--port', '0'];

describe('before there is a store', () => {
  const qmc = useCommand();

  test.each([
    ['QMC_LOG_LEVEL', 'verbose'],
    ['QMC_STOP_DELAY', '1m'],
    ['QMC_WEATHER_URL', 'weather.example'],
    ['QMC_DATABASE_URL', 'mysql://127.0.0.1/qmc'],
    ['QMC_SECRET_KEY', 'short'],
    ['QMC_TRUST_PROXY', 'true'],
    ['QMC_BUILD_DIR', 'absent'],
  ])('%s=%s gets one line that names the setting, and makes no store', async (name, value) => {
    expect(await qmc.run(SERVE, { [name]: value })).toEqual(oneLine(`(?<=qmc: )${name}`));
    expect(existsSync(qmc.path('data'))).toBe(false);
  });

  test('a misspelt setting gets a warning with the right name, and without its value', async () => {
    expect(await qmc.run(['token', 'create', 'admin'], { QMC_DATABSE_URL: 'postgres://x:y@z' })).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^\S+\n$/),
      stderr:
        'qmc: warning: QMC_DATABSE_URL is not a setting, and is ignored; did you mean QMC_DATABASE_URL?\n',
    });
  });

  test('a data folder that cannot be written gets one line', async () => {
    const QMC_DATA_DIR = `${await qmc.write('file', '')}/data`;
    expect(await qmc.run(SERVE, { QMC_DATA_DIR })).toEqual(
      oneLine('Cannot write to the data folder .*file/data'),
    );
  });

  test.each([
    [['serve', '--port', 'x'], 'whole number'],
    [['relase'], 'Did you mean release'],
  ])('%j gets one line', async (args, cause) => {
    expect(await qmc.run(args)).toEqual(oneLine(cause));
  });

  test("--version prints the package's", async () => {
    expect(await qmc.succeed(['--version'])).toBe(version);
  });
});

describe('beside a store', () => {
  const server = useServer();
  const qmc = useCommand(server);
  const demo = () => qmc.run([...SERVE, '--demo']);

  test('a taken port gets one line, and makes no store', async () => {
    const { port } = new URL(await server.listen());
    const QMC_DATA_DIR = qmc.path('second');
    expect(await qmc.run(['serve', '--port', port], { QMC_DATA_DIR })).toEqual(
      oneLine(`Port ${port} .* already in use`),
    );
    expect(existsSync(QMC_DATA_DIR)).toBe(false);
  });

  test('--demo refuses a store that is in use', async () => {
    await new Records('enterprise', () => server.admin).add('真实企业');
    await server.stop();
    expect(await demo()).toEqual(oneLine('needs an empty store'));
  });

  test('--demo refuses a store beneath a running server', async () => {
    expect(await demo()).toEqual(oneLine('needs an empty store'));
  });

  test('--demo never migrates a real store', async () => {
    await new Records('enterprise', () => server.admin).add('真实企业');
    for (const table of ['chosenCity', 'weatherCache'])
      await server.write(({ db }) => db.schema.dropTable(table).execute());
    await server.deleteAll('schemaMigration', { id: 'shell/003-weather' });
    const before = await server.rows('schemaMigration');
    // As if it had stopped, so that nothing else is in the way of a migration.
    await server.deleteAll('serverInstance');
    expect(await demo()).toEqual(oneLine('needs an empty store'));
    expect(await server.rows('schemaMigration')).toEqual(before);
  });
});
