import { recordPermissions } from '@qmc/records/contract';
import { listMenuPage, recordSearch } from '@qmc/records/server';
import type { Feature } from '@qmc/server-kit';
import { ADVANCE_STANDARDS, groupStandard, standardComment, STANDARDS_PAGE } from '../../contract';
import { PUBLICATIONS_MENU } from '../publications-menu';
import { standardActions } from './actions';
import { fillDemo } from './demo';
import { feedRoutes } from './feeds';
import { commentImporter, standardImporter } from './importers';
import { migrations } from './migrations';
import { standardRoutes } from './routes';
import { commentGuard, standardDerivation, standardGuard } from './rules';
import { standardSections } from './sections';

const list = { type: groupStandard, path: STANDARDS_PAGE };
const editors = ['certification-clerk'] as const;

export const standards: Feature = {
  migrations,
  records: [groupStandard, standardComment],
  actions: [standardActions],
  guards: [standardGuard, commentGuard],
  derivations: [standardDerivation],
  importers: [standardImporter, commentImporter],
  routes: [...standardRoutes, ...feedRoutes],
  siteSections: standardSections,
  permissions: [
    ...recordPermissions(groupStandard, { editors, readers: ['read-only-auditor'] }),
    { code: ADVANCE_STANDARDS, label: '推进和公示团标项目', roles: editors },
  ],
  menus: [{ ...PUBLICATIONS_MENU, pages: [listMenuPage(list, '团标公示管理', 'document')] }],
  statistics: [
    {
      ...list,
      name: 'standards',
      label: '团标项目',
      group: '团体标准',
      unit: '项',
      by: ['status', 'kind', 'branchId'],
    },
  ],
  searches: [recordSearch(list)],
  fillDemo,
};
