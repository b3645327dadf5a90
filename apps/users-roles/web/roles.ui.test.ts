import { describeRoles } from '@qmc/testing/console';

describeRoles('users-roles', {
  pages: {
    '/platform/unit': 'auditor',
    '/platform/user': 'auditor',
    '/platform/role': 'auditor',
    '/role': 'auditor',
    '/platform/right': 'auditor',
    '/menu': 'auditor',
    '/menu/list': 'auditor',
    '/online': 'ops auditor',
    '/setting': 'auditor',
  },
  permissions: {
    'unit:view export': 'auditor',
    'unit:add update delete': '',
    'account:view export': 'auditor',
    'account:add update delete import reveal resetPassword': '',
    'account:exportUnmasked': '',
    'role:view export': 'auditor',
    'role:add update delete': '',
    'permission:view': 'auditor',
    'menu:view': 'auditor',
    'menu:update': '',
    'session:view': 'ops auditor',
    'session:end': '',
    'setting:view': 'auditor',
    'setting:update': '',
  },
});
