import { findRecord } from '@qmc/records/server';
import { invalidField } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { department } from '../../contract';

export async function companyOf(context: Context, departmentId: string): Promise<string> {
  const found = await findRecord(context, department, { id: departmentId });
  if (!found) throw invalidField('departmentId', '部门不存在，请重新选择');
  return found.companyId;
}
