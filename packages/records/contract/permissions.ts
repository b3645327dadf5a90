import type { Permission } from '@qmc/contract';
import { permissionOf } from './record';
import type { RecordRight, RecordType } from './record';
import { sensitiveFields } from './sensitive';

/** The permissions of a record type. Readers may view and export. No role exports unmasked unless told to. */
export function recordPermissions(
  type: RecordType,
  { editors, readers }: { editors: readonly string[]; readers: readonly string[] },
): Permission[] {
  const permission = (action: RecordRight, label: string, roles: readonly string[]): Permission => ({
    code: permissionOf(type, action),
    label,
    roles,
  });
  const sensitive = [
    permission('reveal', `查看${type.label}的敏感信息`, editors),
    permission('exportUnmasked', `导出${type.label}的敏感信息`, []),
  ];
  return [
    permission('view', `查看${type.label}`, [...editors, ...readers]),
    permission('add', `新增${type.label}`, editors),
    permission('update', `修改${type.label}`, editors),
    permission('delete', `删除${type.label}`, editors),
    permission('export', `导出${type.label}`, [...editors, ...readers]),
    ...(type.match ? [permission('import', `导入${type.label}`, editors)] : []),
    ...(sensitiveFields(type).length > 0 ? sensitive : []),
  ];
}
