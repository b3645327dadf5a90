import { DEMO_AGENCY_ACCOUNT } from '@qmc/assessments/server';
import { firstSitePath } from '@qmc/notices-banners/server';
import { audit, findAccount, FIRST_LOGIN, timestamp } from '@qmc/server-kit';
import type { Store } from '@qmc/server-kit';
import { createLoginLink, handOutPassword, LOGIN_LINK_MINUTES } from '@qmc/shell/server';
import { DEMO_ACCOUNTS } from '@qmc/users-roles/server';

/** Text to print once the server's address is known. */
type Welcome = (origin: string) => string[];

export async function firstAccountWelcome({ system }: Store): Promise<Welcome> {
  const password = await handOutPassword(system, FIRST_LOGIN, { mustChange: true });
  return () =>
    password
      ? [
          '',
          `Sign in as ${FIRST_LOGIN} with the initial password: ${password}`,
          'You will be asked to choose your own. Until then, each start prints a new one.',
        ]
      : [];
}

export async function demoWelcome({ system }: Store): Promise<Welcome> {
  const started = timestamp();
  const accounts: { heading: string; link: string }[] = [];
  for (const { login, role } of [...DEMO_ACCOUNTS, DEMO_AGENCY_ACCOUNT]) {
    const account = await findAccount(system.db, { login });
    if (!account) continue;
    const password = await handOutPassword(system, login, { mustChange: false });
    accounts.push({
      heading: `${login} (${role}), ${password ? `password: ${password}` : 'with the password that you chose'}`,
      link: await system.write((context) => createLoginLink(context, account)),
    });
  }
  // Each start would otherwise fill the log's first page.
  await system.write(async (context) => {
    const own = context.db.deleteFrom('auditLog').where('at', '>=', started).where('actorId', 'is', null);
    await own.where('resource', '=', 'account').execute();
    const summary = `演示启动，为 ${accounts.length} 个账号生成初始密码和一次性登录链接`;
    await audit(context, { action: 'login-link', resource: 'account', summary });
  });
  const site = await firstSitePath(system);
  return (origin) => [
    ...(site ? [`The public site: ${origin}${site}`] : []),
    '',
    `Demo accounts. Each link signs in once, within ${LOGIN_LINK_MINUTES} minutes; each start prints new links and passwords.`,
    ...accounts.flatMap(({ heading, link }) => [`  ${heading}`, `    ${origin}${link}`]),
  ];
}
