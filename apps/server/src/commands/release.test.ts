import { expect, test } from '@jest/globals';
import { archiveOf, registryOf, releaseOf, useServer } from '@qmc/testing';
import { oneLine, useCommand } from '@qmc/testing/command';

const server = useServer();
const registry = registryOf(server);
const qmc = useCommand(server);

/** `qmc release`, with this token. */
async function releaseWith(QMC_TOKEN) {
  const settings = { QMC_SERVER: await server.listen(), QMC_TOKEN };
  return {
    run: (...args) => qmc.run(['release', ...args], settings),
    succeed: (...args) => qmc.succeed(['release', ...args], settings),
  };
}

test('a team ships its own remote from the command line, and an operator looks after it', async () => {
  const remote = 'demo';
  await registry.goLive('1');
  await registry.publish('unfit', undefined, { permissions: ['gone:view'] });
  await registry.upload(await archiveOf(releaseOf('another', '1')));
  await server.addAccount('ops', { roles: ['operations'] });
  const create = ['token', 'create', 'ops', '--name', 'pipeline', '--remote'];
  const { run, succeed: team } = await releaseWith(await qmc.succeed([...create, remote]));

  const about = { commit: 'abcdef0123-dirty', notes: '新\u001b[2J\n版\u009b' };
  const second = releaseOf(remote, '2', undefined, { about, screens: ['List', 'New'] });
  await team('publish', await qmc.write('2.tgz', await archiveOf(second)));
  expect(await team('check', remote, '2')).toBe('demo 2 passes the gate.');
  const unfit = await run('check', remote, 'unfit', '--json');
  expect({ ...unfit, stdout: '' }).toEqual(oneLine('no permission gone:view'));
  expect(JSON.parse(unfit.stdout)).toMatchObject({ passes: false, problems: [{ kind: 'permission' }] });
  expect((await team('preview', remote, '2')).split('\n').at(-1)).toBe(
    `${await server.listen()}/deploy?remote=demo&preview=2`,
  );

  await team('canary', 'start', remote, '2', '--role', '认证专员', '--percent', '20');
  const clerk = await registry.signIn('clerk', ['certification-clerk']);
  await clerk.data('/api/user/releases/failure', {
    remote,
    version: '2',
    screen: 'List',
    kind: 'crashed',
    message: 'boom',
  });
  expect(await team('failures', remote, '2')).toMatch(/clerk +List +crashed +1 +- +boom$/);
  const list = await team('list');
  expect(list).toMatch(/^demo +2 +canary .* ops +0 +1 +1 KB +abcdef0-dirty +新 \[2J 版$/m);
  expect(list).toContain('Problem with demo unfit: the server has no permission gone:view');
  expect(list).not.toContain('another');
  expect(await team('watch')).toMatch(/2 users within 60 minutes.*\nWatching demo 2 until/);
  expect(await team('canary', 'end', remote, '--reason', 'again')).toBe('Ended the canary of demo 2.');

  expect(await team('promote', remote, '2', '--from', '1')).toBe(
    'demo is now on 2 (was 1).\nWarning: it has failed for 1 user',
  );
  await registry.must('startCanary', { version: '1', percent: 5 });
  await registry.publish('0');
  await registry.addPage('New');
  expect((await team('rollback', remote, '--to', '0', '--reason', '白屏')).split('\n')).toEqual([
    'demo is now on 0 (was 2).',
    'This ended the canary of 1.',
    'Warning: it lacks the screen New, which the menu page /New shows',
  ]);
  expect(await team('history', '--size', '2')).toMatch(
    /rollback +2 -> 0 +ops \(pipeline\) +白屏\n\d+ older events; see --page 2$/,
  );

  for (const [outcome, cause] of [
    [() => run('rollback', remote, '--from', '2'), 'has just moved demo to 0'],
    [() => run('rollback', remote, '--reason', 'a\nb'), 'one line of 1 to 200'],
    [() => run('rollback', 'another'), 'limited to demo'],
    [() => run('prune'), 'lacks the permission release:manage'],
    [() => qmc.run([...create, 'dmeo']), 'No remote is named "dmeo"'],
    [() => qmc.run([...create, remote, '--permission', 'release:manage']), 'cannot hold release:manage'],
  ])
    expect(await outcome()).toEqual(oneLine(cause));

  const { succeed: operator } = await releaseWith(server.admin.token);
  await server.setAll('release', { usedAt: '2001-01-01' }, { version: 'unfit' });
  expect(await operator('prune', '--dry-run')).toBe('Would prune demo unfit (1 KB).');
  expect(JSON.parse(await operator('prune', remote, '--json'))).toMatchObject([{ version: 'unfit' }]);
  expect(await operator('watch', '--minutes', '0')).toBe('Automatic rollback is off.');
});

test('each mistake gets one line that names it', async () => {
  await registry.goLive('1');
  const clerk = await server.addAccount('clerk', { roles: ['certification-clerk'] });
  for (const [args, cause, token = server.admin.token] of [
    [['list'], 'Set QMC_TOKEN', ''],
    [['publish', 'absent.tgz'], 'no file absent.tgz'],
    [['publish', await qmc.write('junk.tgz', 'not an archive')], 'damaged'],
    [['promote', 'demo', '9'], 'no published release 9'],
    [['rollback', 'demo'], 'no earlier release'],
    [['rollback', 'demo'], 'lacks the permission release:promote', clerk.token],
  ])
    expect(await (await releaseWith(token)).run(...args)).toEqual(oneLine(cause));

  const { run } = await releaseWith(server.admin.token);
  await server.stop();
  expect(await run('list')).toEqual(oneLine('Cannot reach'));
});
