import { today } from '@qmc/contract';
import type { Figure } from '@qmc/records/server';
import { lists } from './lists';

const { enterprise, agency, evaluator, quality, member, dues } = lists;
const OF_ENTERPRISES = ['region', 'industry', 'size', 'ownership'];

export const figures: Figure[] = [
  { ...enterprise, name: 'enterprises', label: '企业', datedBy: 'createdAt', by: OF_ENTERPRISES },
  {
    ...enterprise,
    name: 'certified-enterprises',
    label: '获证企业',
    note: '持有有效证书的企业',
    filters: () => ({ certificateStatus: 'valid' }),
    by: OF_ENTERPRISES,
  },
  {
    ...agency,
    name: 'agencies',
    label: '评价机构',
    datedBy: 'createdAt',
    by: ['region', 'status'],
  },
  {
    ...evaluator,
    name: 'evaluators',
    label: '评审员',
    datedBy: 'createdAt',
    by: ['grade', 'agencyId', 'status'],
  },
  { ...quality, name: 'quality-grades', label: '质量分级', datedBy: 'validFrom', by: ['grade'] },
  {
    ...member,
    name: 'members',
    label: '会员',
    datedBy: 'joinedOn',
    by: ['region', 'tier', 'branchId', 'status', 'kind'],
  },
  {
    ...dues,
    name: 'dues',
    label: '会费收入',
    note: '不含未缴的会费',
    filters: () => ({ paidOn: { to: today() } }),
    datedBy: 'paidOn',
    amount: 'amount',
    by: ['memberId'],
  },
];
