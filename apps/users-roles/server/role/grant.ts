import { ADMINISTRATOR_ROLE } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import { changeRecord, getRecord, lockGuard } from '@qmc/records/server';
import { invalidField, Refusal } from '@qmc/server-kit';
import type { Role, WriteContext } from '@qmc/server-kit';
import { role } from '../../contract';
import type { grantPermissions } from '../../contract';
import { forbidden, loadAccess, loadHolders } from '../rules/access';
import { excessOfRole } from '../rules/role-guard';

/** Takes what to add and remove rather than the whole list, so two administrators do not undo each other. */
export async function changeGrants(
  context: WriteContext,
  { id, grant = [], revoke = [] }: InputOf<typeof grantPermissions>,
): Promise<void> {
  const { db, catalog } = context;
  const unknown = [...grant, ...revoke].find((code) => !catalog.permissions.has(code));
  if (unknown !== undefined)
    throw invalidField(grant.includes(unknown) ? 'grant' : 'revoke', `没有“${unknown}”这项权限`);
  if (grant.some((code) => revoke.includes(code))) throw invalidField('revoke', '同一项权限不能既授予又收回');
  if (id === ADMINISTRATOR_ROLE) throw new Refusal(409, '系统管理员始终拥有全部权限');

  await lockGuard(context, role);
  const { version } = await getRecord(context, role, id);
  const access = await loadAccess(context);
  const before = access.roles.find((each) => each.id === id) as Role;
  const added = [...new Set(grant)].filter((code) => !before.permissions.includes(code));
  const removed = before.permissions.filter((code) => revoke.includes(code));
  if (added.length + removed.length === 0) return;

  const labelOf = (code: string): string => catalog.permissions.get(code)?.label ?? code;
  const listed = (verb: string, codes: string[]): string[] =>
    codes.length > 0 ? [verb + codes.map(labelOf).join('、')] : [];
  const changes = [
    ...added.map((field) => ({ field, label: labelOf(field), before: '无', after: '有' })),
    ...removed.map((field) => ({ field, label: labelOf(field), before: '有', after: '无' })),
  ];
  const note = [...listed('授予', added), ...listed('收回', removed)].join('；');
  // This also checks the actor's scope, and through the guard the role as it was.
  await changeRecord(context, role, { id, version }, note, { action: 'grant', changes });
  const excess = excessOfRole(access, await loadHolders(context), { ...before, permissions: added });
  if (excess) throw forbidden(`不能授予${excess}`);

  for (const permission of added)
    await db.insertInto('rolePermission').values({ roleId: id, permission }).execute();
  await db
    .deleteFrom('rolePermission')
    .where('roleId', '=', id)
    .where('permission', 'in', ['', ...removed])
    .execute();
}
