import { permissionOf, recordPermissions } from '@qmc/records/contract';
import { listMenuPage } from '@qmc/records/server';
import type { Feature } from '@qmc/server-kit';
import { approvalBatch, approvalEntry, APPROVALS_PAGE, BATCHES_PAGE, objection } from '../../contract';
import { batchActions } from './batch-actions';
import { fillDemo } from './demo';
import { entryActions } from './entries';
import { feedRoutes } from './feeds';
import { batchGuard, entryGuard, objectionGuard } from './guards';
import { migrations } from './migrations';
import { objectionActions } from './objections';
import { approvalRoutes } from './routes';
import { approvalSection } from './section';
import { tiles } from './tiles';

export const approvals: Feature = {
  migrations,
  records: [approvalBatch, approvalEntry, objection],
  actions: [batchActions, entryActions, objectionActions],
  guards: [batchGuard, entryGuard, objectionGuard],
  routes: [...approvalRoutes, ...feedRoutes],
  siteSections: [approvalSection],
  permissions: recordPermissions(
    // The three types share their permissions: entries are imported, and objections have a sensitive field.
    { ...objection, match: approvalEntry.match, label: '通过名单' },
    { editors: ['certification-clerk'], readers: ['read-only-auditor'] },
  ).map((each) =>
    each.code === permissionOf(approvalBatch, 'update')
      ? { ...each, label: '修改和公示通过名单，处理异议' }
      : each,
  ),
  menus: [
    {
      top: 'business',
      name: '认证管理',
      icon: 'certificate',
      url: '/certification',
      pages: [
        listMenuPage({ type: approvalEntry, path: APPROVALS_PAGE }, '通过名单查询', 'audit'),
        {
          ...listMenuPage({ type: approvalBatch, path: BATCHES_PAGE }, '名单批次'),
          activeMenu: APPROVALS_PAGE,
        },
      ],
    },
  ],
  tiles,
  fillDemo,
};
