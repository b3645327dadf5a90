import type { RoleCode } from '@qmc/contract';
import { createAccount, FIRST_LOGIN, hasUserData, readSetting, writeSetting } from '@qmc/server-kit';
import type { Store } from '@qmc/server-kit';

export const DEMO_ACCOUNTS: readonly { login: string; name: string; role: RoleCode }[] = [
  { login: FIRST_LOGIN, name: '管理员', role: 'administrator' },
  { login: 'clerk', name: '示例专员', role: 'certification-clerk' },
  { login: 'ops', name: '示例运维', role: 'operations' },
  { login: 'auditor', name: '示例审计', role: 'read-only-auditor' },
];

/** Fills an empty store once. A store in real use is refused: the demo prints a way into every account. */
export function fillDemo(store: Store): Promise<void> {
  return store.system.write(async (context) => {
    await context.lock('demo');
    if (await readSetting(context.db, 'demo')) return;
    if (await hasUserData(context)) {
      throw new Error(
        '--demo needs an empty store, and this one is in use; unset QMC_DATA_DIR and QMC_DATABASE_URL',
      );
    }
    for (const { login, name, role } of DEMO_ACCOUNTS) {
      if (login !== FIRST_LOGIN) await createAccount(context, { login, name, roles: [role] });
    }
    for (const module of context.catalog.modules) await module.fillDemo?.(context);
    await writeSetting(context.db, 'demo', 'yes');
  });
}
