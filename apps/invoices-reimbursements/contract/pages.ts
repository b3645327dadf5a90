export const PAGES = {
  entry: '/add',
  queue: '/audit1',
  mine: '/invoice/invoiceManage',
  ledger: '/all',
  forms: '/invoice/reimburseManage',
  companies: '/Company',
  departments: '/department',
  projects: '/invoice/projects',
  earlier: '/invoice/earlier',
  types: '/invoice/typeManage',
} as const;
