import { recordPermissions } from '@qmc/records/contract';
import { fillListStep, listMenuPage, recordRoutes } from '@qmc/records/server';
import type { Feature } from '@qmc/server-kit';
import { area, areaApi, column, columnApi, MANAGE_OUTLET, platform, platformApi } from '../../contract';
import { fillDemo } from './demo';
import { migrations } from './migrations';
import { siteRoutes } from './outlet';
import { settingsRoutes } from './outlet-settings';
import { ownHostGuard } from './site-address';

const platforms = { type: platform, path: '/platform' };

export const sites: Feature = {
  migrations,
  records: [area, platform, column],
  guards: [ownHostGuard],
  routes: [
    ...recordRoutes(areaApi),
    ...recordRoutes(platformApi),
    ...recordRoutes(columnApi),
    ...settingsRoutes,
    ...siteRoutes,
  ],
  permissions: [
    ...[area, platform].flatMap((type) =>
      recordPermissions(type, {
        editors: ['content-reviewer'],
        readers: ['content-editor', 'read-only-auditor'],
      }),
    ),
    { code: MANAGE_OUTLET, label: '开关和设置对外接口', roles: [] },
  ],
  menus: [
    {
      top: 'publishing',
      name: '平台设置',
      icon: 'settings',
      url: '/sites',
      position: 40,
      pages: [
        listMenuPage(platforms, '平台信息', 'screen'),
        listMenuPage({ type: area, path: '/area' }, '平台区域划分', 'branches'),
      ],
    },
  ],
  firstSteps: [
    fillListStep(platforms, { position: 70, title: '添加发布平台', hint: '通知公告将投放到这些网站的栏目' }),
  ],
  fillDemo,
};
