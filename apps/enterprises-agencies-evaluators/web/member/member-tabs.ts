import { related } from '@qmc/records/web';
import type { LazyTabs } from '@qmc/records/web';
import { DUES_PAGES, duesApi } from '../../contract';
import { peopleTabs } from '../contacts/people-tabs';

const tabs = [
  related({
    title: '会费',
    api: duesApi,
    by: 'memberId',
    sort: [{ field: 'year', order: 'desc' }],
    columns: ['year', 'amount', 'waived', 'paid', 'balance', 'dueOn', 'status'],
    path: DUES_PAGES.bills,
    editing: {
      api: duesApi,
      form: [{ fields: ['year', 'amount', 'dueOn', 'paidOn', 'receiptNumber', 'remark'] }],
    },
  }),
  ...peopleTabs('memberId'),
];

export const MemberTabs: LazyTabs = ({ children }) => children(tabs);
