import { describeRoles } from '@qmc/testing/console';

describeRoles('logs-dictionaries', {
  pages: {
    '/dict': 'ops auditor',
    '/loginLog': 'auditor',
    '/operationLog': 'auditor',
    '/exceptionLog': 'ops auditor',
    '/statistics': 'clerk director finance auditor',
    '/backup': 'ops auditor',
    '/monitor': 'ops',
    '/apiReference': 'ops',
  },
  quoting: ['/exceptionLog', '/monitor', '/apiReference'],
  permissions: {
    'dictionary:view export': 'ops auditor',
    'dictionary:add update delete': 'ops',
    'loginLog:view export': 'auditor',
    'operationLog:view export': 'auditor',
    'exceptionLog:view export': 'ops auditor',
    'logRetention:update': '',
    'statistics:view export': 'clerk director finance auditor',
    'backup:view': 'ops auditor',
    'backup:add manage': 'ops',
    'monitor:view manage metrics': 'ops',
    'apiReference:view': 'ops',
  },
});
