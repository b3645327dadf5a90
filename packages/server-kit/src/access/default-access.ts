import type { RoleCode } from '@qmc/contract';
import type { WriteContext } from '../context';
import { newRecordColumns } from '../records/columns';
import { installOnce } from '../store/install-once';
import { createAccount, FIRST_LOGIN } from './accounts';
import { ADMINISTRATOR_ROLE, ROOT_UNIT_ID } from './actor';

export const READY_MADE_ROLES: Record<RoleCode, string> = {
  administrator: '系统管理员',
  'certification-clerk': '认证专员',
  operations: '运维人员',
  'read-only-auditor': '只读审计员',
};

/** The root unit, the ready-made roles with each domain's default grants, and the first account. */
export async function installDefaultAccess(context: WriteContext): Promise<void> {
  const { db, actor, catalog } = context;
  await installOnce(context, 'unit:root', () =>
    db
      .insertInto('unit')
      .values({ ...newRecordColumns(actor), id: ROOT_UNIT_ID, name: '协会本部' })
      .execute(),
  );
  for (const [code, name] of Object.entries(READY_MADE_ROLES)) {
    await installOnce(context, `role:${code}`, () =>
      db
        .insertInto('role')
        .values({ ...newRecordColumns(actor), id: code, code, name, scope: 'all' })
        .execute(),
    );
  }
  for (const { code: permission, roles } of catalog.permissions.values()) {
    for (const roleId of roles) {
      await installOnce(context, `grant:${roleId}:${permission}`, () =>
        db
          .insertInto('rolePermission')
          .values({ roleId, permission })
          .onConflict((conflict) => conflict.doNothing())
          .execute(),
      );
    }
  }
  await installOnce(context, 'account:first', () =>
    createAccount(context, { login: FIRST_LOGIN, name: '管理员', roles: [ADMINISTRATOR_ROLE] }),
  );
}
