import { permissionOf, recordPermissions } from '@qmc/records/contract';
import { recordSearch } from '@qmc/records/server';
import type { Feature } from '@qmc/server-kit';
import { journalPage, JOURNALS, magazine, PUBLISH_MAGAZINES } from '../../contract';
import { PUBLICATIONS_MENU } from '../publications-menu';
import { fillDemo } from './demo';
import { feedRoutes } from './feeds';
import { migrations } from './migrations';
import { magazineRoutes } from './routes';
import { magazineDerivation, magazineGuard } from './rules';
import { magazineSection } from './section';

const SCREENS = { electronics: 'ElectronicsMagazine', international: 'InternationalMagazine' };
const journals = ['electronics', 'international'] as const;

export const magazines: Feature = {
  migrations,
  records: [magazine],
  guards: [magazineGuard],
  derivations: [magazineDerivation],
  routes: [...magazineRoutes, ...feedRoutes],
  siteSections: [magazineSection],
  permissions: [
    ...recordPermissions(magazine, {
      editors: ['content-editor', 'content-reviewer'],
      readers: ['read-only-auditor'],
    }),
    { code: PUBLISH_MAGAZINES, label: '发布和下架期刊', roles: ['content-reviewer'] },
  ],
  menus: [
    {
      ...PUBLICATIONS_MENU,
      pages: journals.map((journal) => ({
        name: JOURNALS[journal],
        icon: 'book',
        url: journalPage(journal),
        screen: SCREENS[journal],
        permission: permissionOf(magazine, 'view'),
      })),
    },
  ],
  searches: journals.map((journal) =>
    recordSearch({
      type: magazine,
      path: journalPage(journal),
      part: { label: JOURNALS[journal], filters: { journal } },
    }),
  ),
  fillDemo,
};
