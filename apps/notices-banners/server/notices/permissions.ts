import type { Permission } from '@qmc/contract';
import { permissionOf, recordPermissions } from '@qmc/records/contract';
import { DRAFT_NOTICES, notice, PUBLISH_NOTICES } from '../../contract';

const reviewers = ['content-reviewer'];
// The clerk runs the publicities, and alone may write to members and agencies. Nothing of theirs is public unreviewed.
const CLERKS = [permissionOf(notice, 'view'), ...DRAFT_NOTICES];

export const permissions: Permission[] = [
  ...recordPermissions(notice, {
    editors: ['content-editor', ...reviewers],
    readers: ['read-only-auditor'],
  }).map((each) => {
    if (each.code === permissionOf(notice, 'import')) return { ...each, roles: reviewers };
    return CLERKS.includes(each.code) ? { ...each, roles: [...each.roles, 'certification-clerk'] } : each;
  }),
  { code: PUBLISH_NOTICES, label: '审核、发布和撤下通知', roles: reviewers },
];
