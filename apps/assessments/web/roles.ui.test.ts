import { describeRoles } from '@qmc/testing/console';

describeRoles('assessments', {
  pages: {
    '/assessment/list': 'clerk director auditor agency',
    '/assessment/review': 'clerk director auditor',
  },
  permissions: {
    'assessment:view export': 'clerk director auditor agency',
    'assessment:add update delete': 'clerk agency',
    'assessment:import': 'clerk',
    'assessment:decide': 'director',
    'assessment:offices': '',
    'reviewMeeting:view export': 'clerk director auditor',
    'reviewMeeting:add update delete': 'clerk director',
  },
});
