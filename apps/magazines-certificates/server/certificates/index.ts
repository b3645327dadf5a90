import { recordPermissions } from '@qmc/records/contract';
import { fillListStep, listMenuPage, recordSearch } from '@qmc/records/server';
import { installOnce } from '@qmc/server-kit';
import type { Feature } from '@qmc/server-kit';
import {
  certificate,
  CERTIFICATES_PAGE,
  CHANGE_STATUS,
  ISSUE_CERTIFICATES,
  scheme,
  surveillance,
} from '../../contract';
import { certificateActions } from './actions';
import { afterRestore, holdAlert } from './after-restore';
import { factsAsIssued } from './as-issued';
import { replanImported } from './audit-plan';
import { certificateDerivation, certificateGuard } from './certificate-rules';
import { fillDemo } from './demo';
import { figures } from './figures';
import { certificatesOfEnterprises } from './holders';
import { auditGuard, auditImporter } from './imported-audits';
import { migrations } from './migrations';
import { pastStates } from './past-states';
import { registerCautions } from './register-cautions';
import { certificateRoutes, schemeRoutes } from './routes';
import { schemeGuard } from './schemes';

const list = { type: certificate, path: CERTIFICATES_PAGE };
const schemes = { type: scheme, path: '/scheme' };
const roles = {
  editors: ['certification-clerk'],
  readers: ['read-only-auditor', 'certification-director'],
} as const;

export const certificates: Feature = {
  migrations,
  records: [scheme, certificate, surveillance],
  actions: [certificateActions],
  guards: [schemeGuard, certificateGuard, auditGuard],
  derivations: [certificateDerivation, factsAsIssued],
  importers: [registerCautions, auditImporter],
  routes: [...schemeRoutes, ...certificateRoutes],
  permissions: [
    ...recordPermissions(certificate, roles).map((each) =>
      each.code === ISSUE_CERTIFICATES ? { ...each, label: '发证和换证' } : each,
    ),
    { code: CHANGE_STATUS, label: '暂停、恢复、撤销和注销证书', roles: roles.editors },
    ...recordPermissions(scheme, roles),
  ],
  menus: [
    {
      top: 'business',
      name: '认证管理',
      icon: 'certificate',
      url: '/certification',
      pages: [listMenuPage(list, '证书查询', 'certificate'), listMenuPage(schemes, '认证方案', 'settings')],
    },
  ],
  firstSteps: [
    fillListStep(schemes, { position: 40, title: '设立认证方案', hint: '定好等级、编号和有效期后才能发证' }),
  ],
  timelines: [certificatesOfEnterprises],
  tiles: [holdAlert],
  statistics: figures,
  computedFilters: pastStates,
  searches: [recordSearch(list)],
  installDefaults: (context) => installOnce(context, 'imported-audit-plans', () => replanImported(context)),
  afterRestore,
  fillDemo,
};
