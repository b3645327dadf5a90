import { recordPermissions } from '@qmc/records/contract';
import {
  fillListStep,
  listMenuPage,
  otherListsRoute,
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
  COLLECT_DUES,
  dictionaries,
  downTemplate,
  DUES_PAGES,
  duesRate,
  enterprise,
  enterpriseApi,
  expertApi,
  member,
  mergeEnterprises,
  qualityApi,
  training,
  trainingApi,
  transfer,
} from '../contract';
import { schemesOfAgencies } from './agency-schemes';
import { bankStatements } from './bank';
import { contactsAndFollowUps, followUps } from './contacts';
import { fillDemo } from './demo/fill-demo';
import { publicDirectories } from './directories';
import { duesCycle } from './dues';
import { duesNotices } from './dues-notices';
import { bills, payments } from './dues/overview';
import { merge } from './enterprise/merge';
import { evaluatorActions, hoursOfEvaluators } from './evaluator/education';
import { registeredOn } from './evaluator/past-states';
import { evaluatorRoutes } from './evaluator/routes';
import { figures } from './figures';
import { formerNames } from './former-names';
import { lists } from './lists';
import { membership } from './member';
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
  features: [membership, duesCycle, duesNotices, bankStatements, contactsAndFollowUps, publicDirectories],
  migrations,
  records: [...listed, transfer, training],
  actions: [evaluatorActions],
  computedFilters: [registeredOn],
  timelines: [hoursOfEvaluators, schemesOfAgencies],
  derivations: formerNames,
  dictionaries,
  routes: [
    ...recordRoutes(enterpriseApi),
    writeRoute(mergeEnterprises, merge),
    ...recordRoutes(agencyApi),
    ...evaluatorRoutes,
    ...recordRoutes(trainingApi),
    ...recordRoutes(qualityApi),

    ...recordRoutes(branchApi),
    otherListsRoute(branchApi),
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
      readers: ['read-only-auditor', 'certification-director', ...(type === member ? FINANCE : [])],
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
        listMenuPage(bills, '会费管理', 'money'),
        listMenuPage(payments, '收款记录', 'document'),
        {
          name: '银行对账',
          icon: 'building',
          url: DUES_PAGES.bank,
          screen: 'BankStatement',
          permission: COLLECT_DUES,
        },
        listMenuPage({ type: duesRate, path: DUES_PAGES.rates }, '会费标准', 'settings'),
        listMenuPage(followUps, '跟进记录', 'history'),
        listMenuPage(lists.branch, '分支机构管理', 'branches'),
        listMenuPage(lists.expert, '专家信息', 'person'),
      ],
    },
  ],
  tiles,
  firstSteps: [
    fillListStep(lists.enterprise, {
      position: 30,
      title: '导入企业名单',
      hint: '直接上传现有的 Excel 表格，先预览再导入',
    }),
  ],
  statistics: figures,
  searches:
    Object.values(lists)

      .map(recordSearch),
  fillDemo,
};
