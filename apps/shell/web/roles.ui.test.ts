import { describeRoles } from '@qmc/testing/console';

describeRoles('shell', {
  pages: { '/deploy': 'ops auditor' },
  permissions: {
    'release:view': 'ops auditor',
    'release:publish preview promote manage': 'ops',
  },
});
