import { expect, test } from '../support/fixtures';
import { addMenu } from '../support/menus';
import { ENTERPRISES } from '../support/qmc';
import { publishSmall, RELEASE_API, reportFailure, smallArchive } from '../support/small-releases';

const refusal = (cause) => ({ code: 1, stderr: expect.stringMatching(new RegExp(`^qmc: .*${cause}.*\n$`)) });

test('a team ships its own remote from the command line, and an operator looks after it', async ({
  qmc,
  scratch,
}) => {
  const remote = 'sample';
  await publishSmall(qmc, remote, '1');
  await qmc.api(`${RELEASE_API}/promote`, { remote, version: '1' });
  await publishSmall(qmc, remote, 'unfit', { permissions: ['gone:view'] });
  const create = ['token', 'create', 'ops', '--name', 'pipeline', '--remote'];
  const env = { QMC_SERVER: qmc.loopback, QMC_TOKEN: await qmc.succeed([...create, remote]) };
  const run = (...args) => qmc.run(['release', ...args], env);
  const team = (...args) => qmc.succeed(['release', ...args], env);

  const about = { commit: 'abcdef0123-dirty', notes: '新\u001b[2J\n版\u009b' };
  await team('publish', await smallArchive(scratch, remote, '2', { about, screens: ['List', 'New'] }));
  expect(await team('check', remote, '2')).toBe('sample 2 passes the gate.');
  const unfit = await run('check', remote, 'unfit', '--json');
  expect(unfit).toMatchObject(refusal('no permission gone:view'));
  expect(JSON.parse(unfit.stdout)).toMatchObject({ passes: false, problems: [{ kind: 'permission' }] });
  expect((await team('preview', remote, '2')).split('\n').at(-1)).toBe(
    `${qmc.loopback}/deploy?remote=sample&preview=2`,
  );

  await team('canary', 'start', remote, '2', '--role', '认证专员', '--percent', '20');
  await reportFailure(qmc, 'clerk', { remote, version: '2', message: 'boom' });
  expect(await team('failures', remote, '2')).toMatch(/clerk +List +crashed +1 +- +boom$/);
  const list = await team('list');
  expect(list).toMatch(/^sample +2 +canary .* ops +0 +1 +1 KB +abcdef0-dirty +新 \[2J 版$/m);
  expect(list).toContain('Problem with sample unfit: the server has no permission gone:view');
  expect(list).not.toContain(ENTERPRISES);
  expect(await team('watch')).toMatch(/2 users within 60 minutes.*\nWatching sample 2 until/);
  expect(await team('canary', 'end', remote, '--reason', 'again')).toBe('Ended the canary of sample 2.');

  expect(await team('promote', remote, '2', '--from', '1')).toBe(
    'sample is now on 2 (was 1).\nWarning: it has failed for 1 user',
  );
  await qmc.api(`${RELEASE_API}/startCanary`, { remote, version: '1', percent: 5 });
  await publishSmall(qmc, remote, '0');
  addMenu(qmc, '新页面', '1', '/new', 'sample/New');
  expect((await team('rollback', remote, '--to', '0', '--reason', '白屏')).split('\n')).toEqual([
    'sample is now on 0 (was 2).',
    'This ended the canary of 1.',
    'Warning: it lacks the screen New, which the menu page /new shows',
  ]);
  expect(await team('history', '--size', '2')).toMatch(
    /rollback +2 -> 0 +ops \(pipeline\) +白屏\n\d+ older events; see --page 2$/,
  );

  for (const [outcome, cause] of [
    [() => run('rollback', remote, '--from', '2'), 'has just moved sample to 0'],
    [() => run('rollback', remote, '--reason', 'a\nb'), 'one line of 1 to 200'],
    [() => run('rollback', ENTERPRISES), 'limited to sample'],
    [() => run('prune'), 'lacks the permission release:manage'],
    [() => qmc.run([...create, 'smaple']), 'No remote is named "smaple"'],
    [() => qmc.run([...create, remote, '--permission', 'release:manage']), 'cannot hold release:manage'],
  ])
    expect(await outcome()).toMatchObject(refusal(cause));

  qmc.sql("update release set used_at = '2001-01-01' where version = 'unfit'");
  expect(await qmc.release('prune', '--dry-run')).toBe('Would prune sample unfit (1 KB).');
  expect(JSON.parse(await qmc.release('prune', remote, '--json'))).toMatchObject([{ version: 'unfit' }]);
  expect(await qmc.release('watch', '--minutes', '0')).toBe('Automatic rollback is off.');
});

test('every bundled release passes the gate of the server that it was built with', async ({ qmc }) => {
  const list = await qmc.release('list');
  expect(list).toMatch(/^magazines-certificates .* live /m);
  expect(list.split('\n').filter((line) => line.startsWith('Problem with'))).toEqual([]);
});
