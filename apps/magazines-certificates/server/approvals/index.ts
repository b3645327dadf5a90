import { permissionOf, recordPermissions } from '@qmc/records/contract';
import { listMenuPage } from '@qmc/records/server';
import type { Feature } from '@qmc/server-kit';
import {
  approvalBatch,
  approvalEntry,
  APPROVALS_PAGE,
  BATCHES_PAGE,
  objection,
  SET_SIGN_OFF,
  SIGN_APPROVALS,
} from '../../contract';
import { batchActions } from './batch-actions';
import { fillDemo } from './demo';
import { entryActions } from './entries';
import { feedRoutes } from './feeds';
import { batchGuard, entryGuard, objectionGuard } from './guards';
import { migrations } from './migrations';
import { objectionActions } from './objections';
import { approvalRoutes } from './routes';
import { approvalSection } from './section';
import { signOffRoutes } from './sign-off';
import { tiles } from './tiles';
import { entriesOfEnterprises } from './timeline';

export const approvals: Feature = {
  migrations,
  records: [approvalBatch, approvalEntry, objection],
  actions: [batchActions, entryActions, objectionActions],
  guards: [batchGuard, entryGuard, objectionGuard],
  routes: [...approvalRoutes, ...signOffRoutes, ...feedRoutes],
  timelines: [entriesOfEnterprises],
  siteSections: [approvalSection],
  permissions: [
    ...recordPermissions(
      // The three types share their permissions: entries are imported, and objections have a sensitive field.
      { ...objection, match: approvalEntry.match, label: '通过名单' },
      { editors: ['certification-clerk'], readers: ['read-only-auditor', 'certification-director'] },
    ).map((each) =>
      each.code === permissionOf(approvalBatch, 'update')
        ? { ...each, label: '修改和公示通过名单，处理异议' }
        : each,
    ),
    {
      code: SIGN_APPROVALS,
      label: '签发别人经办的通过名单',
      roles: ['certification-clerk', 'certification-director'],
    },
    { code: SET_SIGN_OFF, label: '开启或关闭名单的签发', roles: [] },
  ],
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
