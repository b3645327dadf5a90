import type { Figure } from '@qmc/records/server';
import { lists } from './lists';

const { enterprise, agency, evaluator, quality } = lists;

const ofEnterprises = {
  ...enterprise,
  group: '企业',
  unit: '家',
  by: ['region', 'industry', 'size', 'ownership'],
} as const;
const ofEvaluators = { ...evaluator, group: '机构与人员', unit: '人' } as const;

export const figures: Figure[] = [
  // The day on which one was typed in or imported says nothing about it.
  { ...ofEnterprises, name: 'enterprises', label: '企业' },
  {
    ...ofEnterprises,
    name: 'certified-enterprises',
    label: '获证企业',
    note: '持有有效证书的企业',
    filters: () => ({ certificateStatus: 'valid' }),
  },
  {
    ...ofEvaluators,
    name: 'evaluators',
    label: '在册评审员',
    note: '不含注册已到期的',
    datedBy: 'registeredOn',
    asOf: 'end',
    by: ['grade', 'agencyId'],
  },
  {
    ...ofEvaluators,
    name: 'new-evaluators',
    label: '新注册的评审员',
    datedBy: 'validFrom',
    by: ['grade', 'agencyId', 'status'],
  },
  {
    ...agency,
    name: 'agencies',
    label: '批准的评价机构',
    group: '机构与人员',
    unit: '家',
    datedBy: 'validFrom',
    by: ['region', 'status'],
  },
  {
    ...quality,
    name: 'quality-grades',
    label: '质量分级',
    group: '评估',
    unit: '项',
    datedBy: 'validFrom',
    by: ['grade'],
  },
];
