import { permissionOf } from '@qmc/records/contract';
import { recordTypes } from '@qmc/records/server';
import { scopeOf } from '@qmc/server-kit';
import type { Account, Context, RecordColumns } from '@qmc/server-kit';
import { forbidden, loadAccess, rightsHeld } from './access';

/**
 * Whoever resets a password can sign in with it, and would then reach the records that this user created,
 * wherever those are. So the actor must reach them already.
 */
export async function refuseTakeover(context: Context, users: readonly Account[]): Promise<void> {
  const access = await loadAccess(context);
  for (const user of users) {
    for (const [code, { own }] of rightsHeld(access, user).grants) {
      const { all, unitIds } = scopeOf(access.actor, code);
      const type = recordTypes(context.catalog).find((each) =>
        code.startsWith(permissionOf(each, 'view').replace(/view$/, '')),
      );
      if (
        !own ||
        all ||
        !type ||
        (type.readable === 'association-wide' && code === permissionOf(type, 'view'))
      )
        continue;
      const beyond = await context.db
        .withTables<Record<string, RecordColumns>>()
        .selectFrom(type.name)
        .select('id')
        .where('createdBy', '=', user.id)
        .where('unitId', 'not in', ['', ...unitIds])
        .limit(1)
        .executeTakeFirst();
      if (beyond)
        throw forbidden(
          `用户“${user.login}”录入的${type.label}不在您的数据范围内，您不能重置这个用户的密码或为其绑定账号`,
        );
    }
  }
}
