import { peopleTabs } from '../contacts/people-tabs';
import { related } from '@qmc/records/web';
import type { LazyTabs } from '@qmc/records/web';
import { memberApi, qualityApi } from '../../contract';
import { certificatesTab } from '../certification-tabs';

const tabs = [
  ...peopleTabs('enterpriseId'),
  certificatesTab('证书', 'enterpriseId'),
  related({
    title: '质量分级',
    api: qualityApi,
    by: 'enterpriseId',
    columns: ['product', 'model', 'grade', 'reportNumber', 'validTo'],
    path: '/quality',
  }),
  related({
    title: '会籍',
    api: memberApi,
    by: 'enterpriseId',
    columns: ['name', 'number', 'tier', 'branchId', 'status'],
    path: '/member',
  }),
];

export const EnterpriseTabs: LazyTabs = ({ children }) => children(tabs);
