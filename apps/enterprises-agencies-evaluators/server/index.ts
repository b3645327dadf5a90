import { recordPermissions } from '@qmc/records/contract';
import {
  fillListStep,
  listMenuPage,
  recordRoutes,
  recordSearch,
  recordTypeOf,
  sendTemplate,
} from '@qmc/records/server';
import { route, TABLE_TYPES, writeRoute } from '@qmc/server-kit';
import type { ServerModule } from '@qmc/server-kit';
import {
  agencyApi,
  branchApi,
  dictionaries,
  downTemplate,
  dues,
  duesApi,
  enterprise,
  enterpriseApi,
  expertApi,
  member,
  memberApi,
  mergeEnterprises,
  qualityApi,
  training,
  trainingApi,
  transfer,
} from '../contract';
import { schemesOfAgencies } from './agency-schemes';
import { contacts } from './contacts';
import { fillDemo } from './demo/fill-demo';
import { publicDirectories } from './directories';
import { formerNames } from './enterprise/former-names';
import { merge } from './enterprise/merge';
import { evaluatorActions, hoursOfEvaluators } from './evaluator/education';
import { evaluatorRoutes } from './evaluator/routes';
import { figures } from './figures';
import { lists } from './lists';
import { memberActions } from './member/actions';
import { membershipsOfEnterprises } from './member/timeline';
import { migrations } from './migrations';
import { tiles } from './overview';

// They reconcile the dues.
const FINANCE = ['finance-auditor', 'cashier'] as const;
const listed = Object.values(lists).map(({ type }) => type);

export const enterprisesAgenciesEvaluators: ServerModule = {
  name: 'enterprises-agencies-evaluators',
  label: '企业、机构与评审员',
  roles: [
    { id: 'certification-clerk', name: '认证专员', scope: 'all', remark: '维护企业、机构、评审员和会员' },
    { id: 'certification-director', name: '认证主管', scope: 'all', remark: '作出评估决定，签发通过名单' },
  ],
  features: [publicDirectories],
  migrations,
  records: [...listed, transfer, training],
  actions: [memberActions, evaluatorActions],
  timelines: [membershipsOfEnterprises, hoursOfEvaluators, schemesOfAgencies],
  derivations: [formerNames],
  dictionaries,
  routes: [
    ...recordRoutes(enterpriseApi),
    writeRoute(mergeEnterprises, merge),
    ...recordRoutes(agencyApi),
    ...evaluatorRoutes,
    ...recordRoutes(trainingApi),
    ...recordRoutes(qualityApi),
    ...recordRoutes(memberApi),
    ...recordRoutes(duesApi),
    ...recordRoutes(branchApi),
    ...recordRoutes(expertApi),
    route(
      downTemplate,
      ({ resource = enterprise.name }, call) => sendTemplate(call, recordTypeOf(call.catalog, resource)),
      { produces: TABLE_TYPES.xlsx },
    ),
  ],
  permissions: listed.flatMap((type) =>
    recordPermissions(type, {
      editors: ['certification-clerk'],
      readers: [
        'read-only-auditor',
        'certification-director',
        ...(type === member || type === dues ? FINANCE : []),
      ],
    }),
  ),
  menus: [
    {
      top: 'business',
      name: '认证管理',
      icon: 'certificate',
      url: '/certification',
      pages: [
        listMenuPage(lists.enterprise, '认证企业管理', 'building'),
        listMenuPage(lists.agency, '评价机构管理', 'audit'),
        listMenuPage(lists.evaluator, '评审员管理', 'id-card'),
        listMenuPage(lists.quality, '质量分级管理', 'star'),
      ],
    },
    {
      top: 'business',
      name: '协会事务',
      icon: 'team',
      url: '/association',
      pages: [
        listMenuPage(lists.member, '会员管理', 'contacts'),
        listMenuPage(lists.dues, '会费管理', 'money'),
        listMenuPage(lists.branch, '分支机构管理', 'branches'),
        listMenuPage(lists.expert, '专家信息', 'person'),
      ],
    },
  ],
  contacts,
  tiles,
  firstSteps: [
    fillListStep(lists.enterprise, {
      position: 30,
      title: '导入企业名单',
      hint: '直接上传现有的 Excel 表格，先预览再导入',
    }),
  ],
  statistics: figures,
  searches: Object.values(lists)
    .filter((list) => list !== lists.dues)
    .map(recordSearch),
  fillDemo,
};
