import { describeRoles } from '@qmc/testing/console';

describeRoles('magazines-certificates', {
  pages: {
    '/certificate': 'clerk director auditor',
    '/scheme': 'clerk director auditor',
    '/adopt': 'clerk director auditor',
    '/adopt/batches': 'clerk director auditor',
    '/tbProjectList': 'clerk auditor',
    '/magazine/electronics': 'editor reviewer auditor',
    '/magazine/international': 'editor reviewer auditor',
  },
  permissions: {
    'certificate:view export': 'clerk director auditor',
    'certificate:add update delete import print remind status': 'clerk',
    'scheme:view export': 'clerk director auditor',
    'scheme:add update delete': 'clerk',
    'approval:view export': 'clerk director auditor',
    'approval:add update delete import reveal': 'clerk',
    'approval:sign': 'clerk director',
    'approval:exportUnmasked settings': '',
    'groupStandard:view export': 'clerk auditor',
    'groupStandard:add update delete import advance': 'clerk',
    'magazine:view export': 'editor reviewer auditor',
    'magazine:add update delete': 'editor reviewer',
    'magazine:publish': 'reviewer',
  },
});
