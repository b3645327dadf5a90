import { addDays, today } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import { countInList, listTodo } from '@qmc/records/server';
import type { Figure } from '@qmc/records/server';
import type { Context, TileSource } from '@qmc/server-kit';
import {
  COLLECT_DUES,
  dues,
  DUES_PAGES,
  duesPayment,
  duesRate,
  member,
  MEMBERS_PAGE,
  REMIND_OF_DUES,
  unbilledIn,
} from '../../contract';
import { ratesIn } from './billing';
import { readDuesPolicy, thisYear } from './policy';

export const bills = { type: dues, path: DUES_PAGES.bills };
export const payments = { type: duesPayment, path: DUES_PAGES.payments };

const RECEIVED = { kind: 'payment', status: 'posted' };

// An association that sets no rates takes no dues.
const takesDues = async (context: Context): Promise<boolean> => (await ratesIn(context, thisYear())).size > 0;

export const duesTiles: TileSource[] = [
  {
    permission: permissionOf(duesRate, 'update'),
    async tiles(context) {
      const count = Number((await takesDues(context)) && !(await readDuesPolicy(context)).account);
      return [{ kind: 'todo', label: '在缴费规则中填写落款和收款账户', count, address: DUES_PAGES.rates }];
    },
  },
  listTodo(REMIND_OF_DUES, bills, '逾期未缴的会费', () => ({ status: 'overdue' }), 'overdue'),
  listTodo(
    COLLECT_DUES,
    payments,
    '补录近一年会费收款的票据号',
    () => ({ ...RECEIVED, receiptNumber: { blank: true }, paidOn: { from: addDays(today(), -365) } }),
    'blank',
  ),
  {
    permission: permissionOf(dues, 'add'),
    async tiles(context) {
      if (!(await takesDues(context))) return [];
      return [
        {
          kind: 'todo',
          ...(await countInList(
            context,
            { type: member, path: MEMBERS_PAGE },
            '今年还没有会费账单的会员',
            unbilledIn(thisYear()),
          )),
        },
      ];
    },
  },
];

const ofBills = { ...bills, group: '会费', unit: '笔', datedBy: 'year', by: ['tier', 'branchId'] } as const;

export const duesFigures: Figure[] = [
  { ...ofBills, name: 'dues-billed', label: '开单金额', amount: 'amount', by: [...ofBills.by, 'status'] },
  {
    ...ofBills,
    name: 'dues-waived',
    label: '减免',
    amount: 'waived',
    filters: () => ({ waived: { from: '0.01' } }),
  },
  { ...ofBills, name: 'dues-payable', label: '减免后应收', amount: 'payable' },
  {
    ...ofBills,
    name: 'dues-received',
    label: '已收',
    note: '该年度的账单至今收到的',
    amount: 'paid',
    filters: () => ({ paid: { from: '0.01' } }),
    share: { of: 'dues-payable', label: '收缴率' },
  },
  {
    ...ofBills,
    name: 'dues-outstanding',
    label: '未收',
    amount: 'balance',
    filters: () => ({ balance: { from: '0.01' } }),
  },
  {
    ...payments,
    name: 'dues',
    label: '会费收入',
    group: '会费',
    unit: '笔',
    note: '按到账日期，不分账单的年度',
    filters: () => RECEIVED,
    datedBy: 'paidOn',
    amount: 'amount',
    by: ['memberId'],
  },
];
