import type { Catalog } from '../catalog';
import { RECORD_ACTIONS } from '../records/history';

// What entries name beside record types and their actions.
const RESOURCES = new Map(
  Object.entries({
    account: '用户',
    apiReference: '接口文档',
    apiToken: 'API 令牌',
    backup: '备份',
    cache: '缓存',
    exceptionLog: '异常日志',
    job: '后台任务',
    loginLog: '登录日志',
    logRetention: '日志保留期限',
    mail: '邮件',
    menu: '菜单',
    monitor: '系统监控',
    notification: '消息提醒',
    onlineSession: '在线用户',
    operationLog: '操作日志',
    outlet: '对外接口',
    permission: '权限',
    profile: '个人资料',
    release: '模块版本',
    role: '角色',
    savedView: '列表视图',
    secondFactor: '两步验证',
    session: '会话',
    setting: '系统设置',
    site: '站点信息',
    sms: '短信',
    statistics: '统计分析',
    template: '导入模板',
    unit: '单位',
    weather: '天气',
  }),
);

const ACTIONS = new Map(
  Object.entries({
    // An import's steps are in the history only; the log has one entry for them all.
    ...Object.fromEntries(Object.entries(RECORD_ACTIONS).filter(([action]) => !action.startsWith('import-'))),
    view: '查看',
    reveal: '查看敏感信息',
    export: '导出',
    'export-unmasked': '导出敏感信息',
    print: '打印',
    download: '下载',
    upload: '上传',
    'verify-backup': '校验',
    'restore-backup': '从备份恢复',
    reconcile: '恢复后核对',
    import: '导入',
    'undo-import': '撤销导入',
    move: '移动',
    enable: '启用',
    disable: '停用',

    revoke: '撤销',
    send: '发送',
    cancel: '取消',
    retry: '重试',
    clear: '清空',
    test: '测试',
    transfer: '调动',
    unlock: '解锁',
    'force-out': '强制下线',
    'end-session': '退出登录',
    'change-password': '修改密码',
    'reset-password': '重置密码',
    'second-factor': '两步验证',
    'use-recovery-code': '使用恢复码',
    'login-link': '生成登录链接',
    publish: '发布',
    promote: '上线',
    rollback: '回滚',
    'auto-rollback': '自动回滚',
    preview: '预览',
    canary: '灰度',
    'end-canary': '结束灰度',
    'auto-end-canary': '自动结束灰度',
    prune: '清理文件',
    purge: '到期清理',
  }),
);

// Verbs that mean something else as a record type's action.
const OWN_ACTIONS = new Map(Object.entries({ 'mail resume': '继续发送', 'sms resume': '继续发送' }));

export function resourceLabels({ records }: Catalog): Map<string, string> {
  return new Map([...records.map(({ name, label }) => [name, label] as const), ...RESOURCES]);
}

export function actionLabels({ records }: Catalog): Map<string, string> {
  const declared = records.flatMap(({ actions = {} }) => Object.entries(actions));
  const labels = new Map(ACTIONS);
  for (const [verb, { label }] of declared) if (!labels.has(verb)) labels.set(verb, label);
  return labels;
}

/** Names what an entry did, and to what. Its summary still tells what a code unknown here means. */
export function labelsOfEntry(
  { records }: Catalog,
  { action, resource }: { action: string; resource: string },
): { actionLabel: string; resourceLabel: string } {
  const type = records.find(({ name }) => name === resource);
  return {
    actionLabel:
      type?.actions?.[action]?.label ??
      OWN_ACTIONS.get(`${resource} ${action}`) ??
      ACTIONS.get(action) ??
      '其他操作',
    resourceLabel: type?.label ?? RESOURCES.get(resource) ?? '其他',
  };
}
