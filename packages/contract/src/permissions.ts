import { permissionOf } from './record';
import type { RecordAction, RecordType } from './record';

/** The ready-made roles. The administrator holds every permission without being listed. */
export type RoleCode = 'administrator' | 'certification-clerk' | 'operations' | 'read-only-auditor';

export interface Permission {
  code: string;
  label: string;
  /** The ready-made roles that get it when a store first meets it. */
  roles: readonly RoleCode[];
}

/** The four permissions of a record type. Editors get all of them, readers only the first. */
export function recordPermissions(
  type: RecordType,
  { editors, readers }: { editors: readonly RoleCode[]; readers: readonly RoleCode[] },
): Permission[] {
  const permission = (action: RecordAction, verb: string, roles: readonly RoleCode[]): Permission => ({
    code: permissionOf(type, action),
    label: `${verb}${type.label}`,
    roles,
  });
  return [
    permission('view', '查看', [...editors, ...readers]),
    permission('add', '新增', editors),
    permission('update', '修改', editors),
    permission('delete', '删除', editors),
  ];
}
