import { recordPermissions } from '@qmc/records/contract';
import { listMenuPage, recordSearch } from '@qmc/records/server';
import { resourcesNamed } from '@qmc/server-kit';
import type { Feature, ServerModule } from '@qmc/server-kit';
import {
  dictionary,
  dictionaryEntry,
  exceptionLog,
  loginLog,
  operationLog,
  RETENTION_PERMISSION,
} from '../contract';
import { apiReference } from './api-reference';
import { backups } from './backup';
import { installDictionaries } from './dictionary/dictionaries';
import { dictionaryRoutes } from './dictionary/routes';
import { dictionarySource } from './dictionary/source';
import { fillDemo } from './logs/demo';
import { exceptionLogRoutes, exceptionTile } from './logs/exception-log';
import { logPermissions } from './logs/log-routes';
import { loginLogRoutes } from './logs/login-log';
import { operationLogRoutes } from './logs/operation-log';
import { removeExpiredEntries, retentionRoute } from './logs/retention';
import { migrations } from './migrations';
import { monitor } from './monitor';
import { statistics } from './statistics';

const dictionaryList = { type: dictionary, path: '/dict' };

const logsAndDictionaries: Feature = {
  migrations,
  records: [dictionary, dictionaryEntry],
  routes: [
    ...dictionaryRoutes,
    ...loginLogRoutes,
    ...operationLogRoutes,
    ...exceptionLogRoutes,
    retentionRoute,
  ],
  permissions: [
    ...recordPermissions(dictionary, { editors: ['operations'], readers: ['read-only-auditor'] }),
    ...logPermissions(loginLog, ['read-only-auditor']),
    ...logPermissions(operationLog, ['read-only-auditor']),
    ...logPermissions(exceptionLog, ['operations', 'read-only-auditor']),
    { code: RETENTION_PERMISSION, label: '修改日志保留期限', roles: [] },
  ],
  menus: [
    {
      top: 'system',
      name: '基础数据',
      icon: 'settings',
      url: '/reference',
      pages: [{ ...listMenuPage(dictionaryList, '字典管理', 'book'), screen: 'Dictionaries' }],
    },
    {
      top: 'system',
      name: '日志审计',
      icon: 'audit',
      url: '/logs',
      pages: [
        listMenuPage({ type: loginLog, path: '/loginLog' }, loginLog.label, 'login'),
        listMenuPage({ type: operationLog, path: '/operationLog' }, operationLog.label, 'history'),
        listMenuPage({ type: exceptionLog, path: '/exceptionLog' }, exceptionLog.label, 'bug'),
      ],
    },
  ],
  tiles: [exceptionTile],
  searches: [recordSearch(dictionaryList)],
  installDefaults: installDictionaries,
  hourly: [removeExpiredEntries],
  fillDemo,
};

export const logsDictionaries: ServerModule = {
  name: 'logs-dictionaries',
  label: '日志与字典',
  resources: [
    resourcesNamed({
      apiReference: '接口文档',
      backup: '备份',
      cache: '缓存',
      exceptionLog: '异常日志',
      job: '后台任务',
      loginLog: '登录日志',
      logRetention: '日志保留期限',
      monitor: '系统监控',
      operationLog: '操作日志',
      statistics: '统计分析',
    }),
  ],
  dictionarySource,
  features: [logsAndDictionaries, statistics, monitor, backups, apiReference],
};
export { restoreBackup } from './backup/archive/restore';
export { writeBackup } from './backup/archive/write-backup';
