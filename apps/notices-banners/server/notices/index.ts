import { permissionOf } from '@qmc/records/contract';
import { listMenuPage } from '@qmc/records/server';
import type { Feature } from '@qmc/server-kit';
import { notice, NOTICE_PAGES as PAGES, WRITE_NOTICES } from '../../contract';
import { noticeActions } from './actions';
import { fillDemo } from './demo';
import { editionMigrations } from './edition-migrations';
import { guards } from './guards';
import { noticeImporter } from './importer';
import { migrations } from './migrations';
import { outletRoutes } from './outlet';
import { figure, search, tiles } from './overview';
import { permissions } from './permissions';
import { expireDue, publishDue } from './publishing';
import { keepReads } from './reads';
import { noticeRoutes } from './routes';
import { prepareSearch } from './search-text';

const permission = permissionOf(notice, 'view');
// Cached, or a look at another tab would empty the editor's undo.
const editor = { screen: 'NoticeEditor', noCache: 0 } as const;
const ofRecord = { activeMenu: PAGES.list };

export const notices: Feature = {
  migrations: [...migrations, ...editionMigrations],
  records: [notice],
  actions: [noticeActions],
  guards,
  importers: [noticeImporter],
  routes: [...noticeRoutes, ...outletRoutes],
  permissions,
  menus: [
    {
      top: 'publishing',
      name: '通知公告',
      icon: 'bell',
      url: '/notice',
      position: 10,
      pages: [
        listMenuPage({ type: notice, path: PAGES.list }, '通知列表', 'document'),
        {
          name: '创建通知',
          icon: 'upload',
          url: PAGES.create,
          ...editor,
          permission: permissionOf(notice, 'add'),
        },
        { name: '投放管理', icon: 'branches', url: PAGES.delivery, screen: 'DeliveryList', permission },
        { name: '平台通知', icon: 'screen', url: PAGES.ofPlatform, screen: 'PlatformNotices', permission },
        { ...ofRecord, name: '通知详情', url: PAGES.detail, screen: 'NoticeDetail', permission },
        {
          ...ofRecord,
          name: '编辑通知',
          url: PAGES.edit,
          ...editor,
          permission: WRITE_NOTICES,
        },
      ],
    },
  ],
  tiles,
  statistics: [figure],
  searches: [search],
  everySecond: [publishDue],
  hourly: [expireDue],
  soonAndHourly: [prepareSearch],
  onServer: keepReads,
  fillDemo,
};
