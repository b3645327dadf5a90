/** What a bell's message is about. Each user chooses by kind which ones are also sent on. */
export const NOTIFICATION_KINDS = {
  work: ['等我处理', '待审批的报销单、待审核的通知、待签发的名单等'],
  result: ['办理结果', '我提交的事被批准或驳回，导入和群发结束等'],
  security: ['账号安全', '密码被重置、多次输错密码、绑定了新的登录方式等'],
  operations: ['系统故障', '备份失败、自动回滚、磁盘将满、从备份恢复等，只发给须处理的人'],
} as const;
export type NotificationKind = keyof typeof NOTIFICATION_KINDS;
