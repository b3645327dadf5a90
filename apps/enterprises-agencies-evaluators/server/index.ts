import { permissionOf, recordPermissions } from '@qmc/contract';
import { recordRoutes } from '@qmc/server-kit';
import type { ServerModule } from '@qmc/server-kit';
import { dictionaries, enterprise, enterpriseApi } from '../contract';
import { addDemoEnterprises } from './enterprise/demo';
import { enterpriseList, enterpriseSearch, enterpriseTiles } from './enterprise/overview';
import { migrations } from './migrations';

export const enterprisesAgenciesEvaluators: ServerModule = {
  name: 'enterprises-agencies-evaluators',
  migrations,
  records: [enterprise],
  dictionaries,
  routes: Object.values(recordRoutes(enterpriseApi)),
  permissions: recordPermissions(enterprise, {
    editors: ['certification-clerk'],
    readers: ['read-only-auditor'],
  }),
  menus: [
    {
      top: 'business',
      name: '认证管理',
      icon: 'certificate',
      url: '/certification',
      pages: [
        {
          name: '认证企业管理',
          icon: 'building',
          url: enterpriseList.path,
          screen: 'EnterpriseList',
          permission: permissionOf(enterprise, 'view'),
        },
      ],
    },
  ],
  tiles: enterpriseTiles,
  searches: [enterpriseSearch],
  fillDemo: addDemoEnterprises,
};
