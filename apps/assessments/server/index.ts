import { permissionOf, recordPermissions } from '@qmc/records/contract';
import { listMenuPage, recordRoutes, recordSearch } from '@qmc/records/server';
import { route, writeRoute } from '@qmc/server-kit';
import type { ServerModule } from '@qmc/server-kit';
import {
  AGENCY_ROLE,
  assessment,
  assessmentApi,
  DECIDE,
  meeting,
  MEETINGS_PAGE,
  OPEN_OFFICES,
  selectCandidates,
  selectDue,
  selectProgress,
} from '../contract';
import { caseActions } from './actions';
import { addCase } from './cases/application';
import { readDue } from './cases/due';
import { caseImporter } from './cases/importer';
import { caseDerivation, caseGuard, levelGuard } from './cases/rules';
import { readCandidates } from './cases/team';
import { readProgress } from './decisions/progress';
import { entryGuard, obstacleOfOpenCase } from './decisions/register';
import { fillDemo } from './demo';
import { findings } from './findings';
import { meetings } from './meetings';
import { migrations } from './migrations';
import { accountGuard, officeRoutes } from './offices';
import { cases, figure, tiles } from './overview';
import { timelines } from './timelines';

const [CLERK, DIRECTOR, AUDITOR] = ['certification-clerk', 'certification-director', 'read-only-auditor'];

export const assessments: ServerModule = {
  name: 'assessments',
  label: '评估项目',
  roles: [
    {
      id: AGENCY_ROLE,
      name: '评价机构人员',
      scope: 'unit',
      remark: '办理本机构的评估项目；账号须放在该机构的单位中',
    },
  ],
  features: [findings, meetings],
  migrations,
  records: [assessment],
  actions: [caseActions],
  guards: [caseGuard, entryGuard, accountGuard, levelGuard],
  importers: [caseImporter],
  issuingChecks: [obstacleOfOpenCase],
  derivations: [caseDerivation],
  routes: [
    ...recordRoutes(assessmentApi, [writeRoute(assessmentApi.add, addCase)]),
    route(selectProgress, ({ id }, call) => readProgress(call, id)),
    route(selectCandidates, (query, call) => readCandidates(call, query)),
    route(selectDue, (query, call) => readDue(call, query)),
    ...officeRoutes,
  ],
  permissions: [
    // An import can bring a case that has passed, so it is the association's.
    ...recordPermissions(assessment, { editors: [CLERK, AGENCY_ROLE], readers: [DIRECTOR, AUDITOR] }).map(
      (each) => (each.code === permissionOf(assessment, 'import') ? { ...each, roles: [CLERK] } : each),
    ),
    { code: DECIDE, label: '对评估项目作出决定', roles: [DIRECTOR] },
    { code: OPEN_OFFICES, label: '为评价机构设立账号单位', roles: [] },
    ...recordPermissions(meeting, { editors: [CLERK, DIRECTOR], readers: [AUDITOR] }),
  ],
  menus: [
    {
      top: 'business',
      name: '认证管理',
      icon: 'certificate',
      url: '/certification',
      pages: [
        listMenuPage(cases, '评估项目', 'document'),
        listMenuPage({ type: meeting, path: MEETINGS_PAGE }, '专家评审', 'team'),
      ],
    },
  ],
  timelines,
  tiles,
  statistics: [figure],
  searches: [recordSearch(cases)],
  fillDemo,
};

export { DEMO_AGENCY_ACCOUNT } from './demo';
