import { ADMINISTRATOR_ROLE, ROOT_UNIT_ID } from '@qmc/contract';
import { addRecord } from '@qmc/records/server';
import { FIRST_LOGIN, installOnce, registered } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { account, role, unit } from '../contract';

/** The root unit, the ready-made roles with each domain's default grants, and the first account. */
export async function installDefaults(context: WriteContext): Promise<void> {
  const { db, catalog } = context;
  await installOnce(context, 'unit:root', () =>
    addRecord(context, unit, { name: '协会本部' }, { id: ROOT_UNIT_ID }),
  );
  // The administrator's first, as roles are listed in the order of their making.
  const roles = registered(catalog, 'roles').toSorted(
    (a, b) => Number(b.id === ADMINISTRATOR_ROLE) - Number(a.id === ADMINISTRATOR_ROLE),
  );
  for (const { id, name, scope, remark } of roles) {
    await installOnce(context, `role:${id}`, () =>
      addRecord(context, role, { name, scope, remark, secondFactor: 'optional' }, { id }),
    );
  }
  for (const { code: permission, roles: holders } of catalog.permissions.values()) {
    for (const roleId of holders) {
      await installOnce(context, `grant:${roleId}:${permission}`, () =>
        db
          .insertInto('rolePermission')
          .values({ roleId, permission })
          .onConflict((conflict) => conflict.doNothing())
          .execute(),
      );
    }
  }
  const first = { login: FIRST_LOGIN, name: '管理员', unitId: ROOT_UNIT_ID, roleIds: ADMINISTRATOR_ROLE };
  await installOnce(context, 'account:first', () => addRecord(context, account, first));
}
