export const PAGES = {
  entry: '/add',
  queue: '/audit1',
  mine: '/invoice/invoiceManage',
  ledger: '/all',
  forms: '/invoice/reimburseManage',
  companies: '/Company',
  departments: '/department',
  types: '/invoice/typeManage',
} as const;
