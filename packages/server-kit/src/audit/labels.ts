import { registered } from '../core/catalog';
import type { Catalog } from '../core/catalog';
import type { Context } from '../core/context';

/** Something that the operation log names, such as a record type. */
export interface Resource {
  name: string;
  label: string;
  /** By verb, where the usual labels do not do. */
  actions?: Readonly<Record<string, string>>;
  /** The names of inputs whose values no log may quote. */
  secretFields?: readonly string[];
  titleOf?(context: Context, id: string): Promise<string | undefined>;
}

/** For a feature's `resources`: labels by name, and any verbs of their own. */
export function resourcesNamed(
  labels: Record<string, string>,
  actions?: Resource['actions'],
): () => Resource[] {
  return () => Object.entries(labels).map(([name, label]) => ({ name, label, actions }));
}

const listed = new WeakMap<Catalog, Resource[]>();

export function resourcesOf(catalog: Catalog): Resource[] {
  const resources = listed.get(catalog) ?? registered(catalog, 'resources').flatMap((list) => list(catalog));
  listed.set(catalog, resources);
  return resources;
}

export const RECORD_ACTIONS: Record<string, string> = {
  add: '新增',
  update: '修改',
  delete: '删除',
  restore: '恢复',
  merge: '合并',
  grant: '授权',
  attach: '上传文件',
  detach: '删除文件',
  'import-add': '导入新增',
  'import-update': '导入修改',
  'import-remove': '撤销导入',
  'import-revert': '撤销导入',
};

const ACTIONS = new Map(
  Object.entries({
    // An import's writes are in the history only; the log has one entry for them all.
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
    'link-identity': '绑定账号',
    'unlink-identity': '解除绑定',
    publish: '发布',
    purge: '到期清理',
  }),
);

export function resourceLabels(catalog: Catalog): Map<string, string> {
  return new Map(resourcesOf(catalog).map(({ name, label }) => [name, label]));
}

export function actionLabels(catalog: Catalog): Map<string, string> {
  const labels = new Map(ACTIONS);
  for (const [verb, label] of resourcesOf(catalog).flatMap(({ actions = {} }) => Object.entries(actions)))
    if (!labels.has(verb)) labels.set(verb, label);
  return labels;
}

/** Names what an entry did, and to what. Its summary still tells what a code unknown here means. */
export function labelsOfEntry(
  catalog: Catalog,
  { action, resource }: { action: string; resource: string },
): { actionLabel: string; resourceLabel: string } {
  const found = resourcesOf(catalog).find(({ name }) => name === resource);
  return {
    actionLabel:
      found?.actions?.[action] ?? ACTIONS.get(action) ?? actionLabels(catalog).get(action) ?? '其他操作',
    resourceLabel: found?.label ?? '其他',
  };
}

declare module '../core/module' {
  interface Feature {
    /** Each lists things that the operation log names. */
    resources?: readonly ((catalog: Catalog) => Resource[])[];
  }
}
