import { expect, openFromMenu } from '../../support';

/** The first list in the menu of each further remote: its top menu, its title, and a group that must be opened. */
export const FIRST_LISTS: Record<string, [string, string, string?]> = {
  'magazines-certificates': ['业务管理', '证书查询'],
  assessments: ['业务管理', '评估项目'],
  'invoices-reimbursements': ['业务管理', '我的发票', '发票报销'],
  'notices-banners': ['信息发布', '通知列表'],
  'users-roles': ['系统管理', '用户管理'],
  'logs-dictionaries': ['系统管理', '字典管理', '基础数据'],
};

export async function openFirstList(page, remote: string) {
  await openFromMenu(page, ...FIRST_LISTS[remote]);
  await expect(page.locator(`[data-remote="${remote}"]`).getByRole('columnheader').last()).toBeVisible();
}
