import { permissionOf } from '@qmc/records/contract';
import { conditionsOf, recordTypes } from '@qmc/records/server';
import {
  accountsWithSecondFactor,
  loadRoles,
  loadUnits,
  Refusal,
  rolesOf,
  route,
  scopeOfRole,
} from '@qmc/server-kit';
import type { Account, Context, Role, Route } from '@qmc/server-kit';
import {
  account,
  explainRights,
  SCOPES,
  selectExplainable,
  selectPermissions,
  VIEW_PERMISSIONS,
} from '../../contract';
import type { Explanation } from '../../contract';
import { lockedLogins } from '../account/lockouts';
import { reachedAccounts } from '../reached-accounts';
import { permissionGroups, permissionsHeld } from './permission-groups';

const UNITS_NAMED = 5;
const USERS_OFFERED = 50;

async function obstaclesOf({ db }: Context, user: Account, roles: readonly Role[]): Promise<string[]> {
  const demanding = roles.find(({ secondFactor }) => secondFactor === 'required');
  return [
    user.status === 'disabled' && '账号已停用，不能登录，也不能使用任何权限',
    !user.passwordHash && '还没有密码，需要先在用户管理中重置密码',
    (await lockedLogins(db)).has(user.login) && '因密码错误次数过多，在某些地址上暂时不能登录',
    demanding &&
      !(await accountsWithSecondFactor(db)).has(user.id) &&
      `角色“${demanding.name}”要求两步验证，登录后须先开启`,
  ].filter((text) => typeof text === 'string');
}

async function explain(context: Context, accountId: string): Promise<Explanation> {
  const { db, catalog } = context;
  const user = await reachedAccounts(context, VIEW_PERMISSIONS)
    .selectAll()
    .where('id', '=', accountId)
    .executeTakeFirst();
  if (!user) throw new Refusal(404, '该用户不存在，或不在您的数据范围内');
  const [roles, units] = await Promise.all([rolesOf(db, user), loadUnits(db)]);
  const names = new Map(
    (await db.selectFrom('unit').select(['id', 'name']).execute()).map(({ id, name }) => [id, name]),
  );
  const reach = (role: Role): string => {
    const { unitIds } = scopeOfRole(role, units, user.unitId);
    const named = unitIds
      .slice(0, UNITS_NAMED)
      .map((id) => names.get(id))
      .join('、');
    return (
      SCOPES[role.scope] +
      (named && `：${named}${unitIds.length > UNITS_NAMED ? ` 等 ${unitIds.length} 个单位` : ''}`)
    );
  };
  const given = roles.map((role) => ({
    name: role.name,
    reach: reach(role),
    codes: permissionsHeld(catalog, role),
  }));
  const unscoped = recordTypes(catalog)
    .filter(({ readable }) => readable === 'association-wide')
    .flatMap((type) => [permissionOf(type, 'view'), permissionOf(type, 'export')]);

  const verdictOn = (code: string): Explanation['verdicts'][string] => {
    const sources = given.filter(({ codes }) => codes.includes(code));
    if (sources.length === 0)
      return { allowed: false, reason: roles.length > 0 ? '所持的角色都没有这项权限' : '还没有分配角色' };
    if (user.status === 'disabled') return { allowed: false, reason: '角色有这项权限，但账号已停用' };
    const parts = sources.map(
      (source) => `${source.name}（${unscoped.includes(code) ? '全协会可查' : source.reach}）`,
    );
    return { allowed: true, reason: `来自${parts.join('、')}` };
  };
  return {
    user: `${user.name}（${user.login}）`,
    summary: `属于${String(names.get(user.unitId))}，${roles.length > 0 ? `角色：${roles.map(({ name }) => name).join('、')}` : '没有角色'}`,
    obstacles: await obstaclesOf(context, user, roles),
    verdicts: Object.fromEntries([...catalog.permissions.keys()].map((code) => [code, verdictOn(code)])),
  };
}

export const explainRoutes: Route[] = [
  route(selectPermissions, async (_input, call) => ({
    groups: await permissionGroups(call),
    roles: (await loadRoles(call.db)).map((role) => ({
      ...role,
      permissions: permissionsHeld(call.catalog, role),
    })),
  })),
  route(selectExplainable, ({ keyword }, call) =>
    reachedAccounts(call, VIEW_PERMISSIONS)
      .select(['id as value', 'name as label', 'login as detail'])
      .where((row) => row.and(conditionsOf(call.catalog, account, { keyword })))
      .orderBy('login')
      .limit(USERS_OFFERED)
      .execute(),
  ),
  route(explainRights, ({ accountId }, call) => explain(call, accountId)),
];
