import { test } from '@jest/globals';
import { describeRoles, expectCleanScreen, LOGINS } from '@qmc/testing/console';

const server = describeRoles('shell', {
  pages: { '/deploy': 'ops auditor' },
  permissions: {
    'release:view': 'ops auditor',
    'release:publish preview promote manage': 'ops',
  },
});

test.each(LOGINS)('the home page and the personal centre give %s a clean screen', async (login) => {
  const page = await server.visit('/404', login);
  await expectCleanScreen(server, page, '/audit/dashboard', '首页');
  await expectCleanScreen(server, page, '/user/center', '个人中心');
});
