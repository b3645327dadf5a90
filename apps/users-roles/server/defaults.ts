import { ADMINISTRATOR_ROLE, ROOT_UNIT_ID } from '@qmc/contract';
import type { RoleCode, ScopeKind } from '@qmc/contract';
import { addRecord, FIRST_LOGIN, installOnce } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { account, role, unit } from '../contract';

const READY_MADE_ROLES: Record<RoleCode, [name: string, scope: ScopeKind, remark: string]> = {
  administrator: ['系统管理员', 'all', '拥有全部权限，包括以后新增的'],
  'content-editor': ['内容编辑', 'all', '撰写通知，维护轮播图和链接'],
  'content-reviewer': ['内容审核', 'all', '审核并发布通知'],
  'certification-clerk': ['认证专员', 'all', '维护企业、机构、评审员和会员'],
  claimant: ['报销人', 'own', '录入自己的发票并申请报销'],
  'department-approver': ['部门审批人', 'unit-and-below', '审批本部门的报销单'],
  'finance-auditor': ['财务审核', 'all', '审核发票和报销单'],
  cashier: ['出纳', 'all', '付款并登记'],
  operations: ['运维人员', 'all', '管理模块版本、字典和异常日志'],
  'read-only-auditor': ['只读审计员', 'all', '查看和导出，不能修改'],
};

/** The root unit, the ready-made roles with each domain's default grants, and the first account. */
export async function installDefaults(context: WriteContext): Promise<void> {
  const { db, catalog } = context;
  await installOnce(context, 'unit:root', () =>
    addRecord(context, unit, { name: '协会本部' }, { id: ROOT_UNIT_ID }),
  );
  for (const [id, [name, scope, remark]] of Object.entries(READY_MADE_ROLES)) {
    await installOnce(context, `role:${id}`, () =>
      addRecord(context, role, { name, scope, remark, secondFactor: 'optional' }, { id }),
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
  const first = { login: FIRST_LOGIN, name: '管理员', unitId: ROOT_UNIT_ID, roleIds: ADMINISTRATOR_ROLE };
  await installOnce(context, 'account:first', () => addRecord(context, account, first));
}
