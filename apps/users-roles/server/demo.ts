import { ROOT_UNIT_ID } from '@qmc/contract';
import { addRecord } from '@qmc/records/server';
import { FIRST_LOGIN } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { account } from '../contract';
import { addUnit } from './unit/routes';

const ROOT = '协会本部';

// Each after its parent.
const UNITS = [
  ['秘书处', ROOT],
  ['认证部', ROOT],
  ['华东办事处', '认证部'],
  ['华南办事处', '认证部'],
  ['宣传部', ROOT],
  ['财务部', ROOT],
  ['信息中心', ROOT],
] as const;

/** One for each ready-made role of the association's own staff. */
export const DEMO_ACCOUNTS: readonly { login: string; name: string; role: string; unit: string }[] = [
  { login: FIRST_LOGIN, name: '管理员', role: 'administrator', unit: ROOT },
  { login: 'editor', name: '示例编辑', role: 'content-editor', unit: '宣传部' },
  { login: 'reviewer', name: '示例审稿', role: 'content-reviewer', unit: '宣传部' },
  { login: 'clerk', name: '示例专员', role: 'certification-clerk', unit: '认证部' },
  { login: 'director', name: '示例主管', role: 'certification-director', unit: '认证部' },
  { login: 'claimant', name: '示例职员', role: 'claimant', unit: '华东办事处' },
  { login: 'approver', name: '示例主任', role: 'department-approver', unit: '认证部' },
  { login: 'finance', name: '示例会计', role: 'finance-auditor', unit: '财务部' },
  { login: 'cashier', name: '示例出纳', role: 'cashier', unit: '财务部' },
  { login: 'ops', name: '示例运维', role: 'operations', unit: '信息中心' },
  { login: 'auditor', name: '示例审计', role: 'read-only-auditor', unit: '秘书处' },
];

export async function fillDemo(context: WriteContext): Promise<void> {
  const ids = new Map([[ROOT, ROOT_UNIT_ID]]);
  for (const [index, [name, parent]] of UNITS.entries()) {
    const { id } = await addUnit(context, {
      name,
      parentId: ids.get(parent),
      code: `D0${index + 1}`,
      position: (index + 1) * 10,
      head: `${'张李王赵孙周吴'.charAt(index)}示例`,
      landline: `010-5555010${index}`,
    });
    ids.set(name, id);
  }
  for (const { login, name, role, unit: unitName } of DEMO_ACCOUNTS.slice(1))
    await addRecord(context, account, {
      login,
      name,
      roleIds: role,
      unitId: ids.get(unitName),
      email: `${login}@example.com`,
    });
}
