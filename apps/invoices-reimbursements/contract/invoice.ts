import type { DictionaryDefault } from '@qmc/contract';
import { defineRecord, WITH_COMMENT, WITH_REASON } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';

export const AUDIT_INVOICES = 'invoice:audit';
export const PAY_FORMS = 'reimbursement:pay';

export const expenseCategories: DictionaryDefault = {
  name: 'expense_category',
  label: '费用类别',
  entries: [
    ['travel', '差旅费'],
    ['transport', '市内交通费'],
    ['meeting', '会议费'],
    ['training', '培训费'],
    ['office', '办公费'],
    ['printing', '印刷费'],
    ['service', '咨询服务费'],
    ['hospitality', '业务招待费'],
    ['other', '其他'],
  ],
};

const amount = { type: 'money', signed: true, sortable: true } as const;
const person = { type: 'reference', to: 'account', directory: 'name', derived: true } as const;

/** What an invoice and a reimbursement form both say about whose it is. */
export const ownerFields = {
  departmentId: { type: 'reference', to: 'department', directory: 'name', label: '部门', required: true },
  companyId: { type: 'reference', to: 'company', directory: 'name', label: '公司', derived: true },
  claimantId: { ...person, label: '报销人', searchable: true },
} as const;

/** What a cashier enters about a payment or a refund. */
export const PAYMENT_FIELDS = {
  paidOn: { type: 'date', label: '付款日期', notFuture: true },
  voucherNumber: { type: 'text', label: '凭证号', max: 50, hint: '选填' },
} as const;

/** A rejection's reason, which its claimant reads. */
export const REJECTION = { ...WITH_REASON.reason, hint: '提交人会看到' } as const;

const code = { type: 'text', label: '发票代码', max: 20, searchable: true, hint: '数电票没有代码' } as const;
const verification = {
  type: 'choice',
  label: '查验结果',
  derived: true,
  options: { consistent: '一致', different: '不一致', missing: '查无此票', cancelled: '已作废或红冲' },
} as const;
const byAuditor = { permission: AUDIT_INVOICES, input: WITH_COMMENT } as const;

export const invoice = defineRecord({
  name: 'invoice',
  area: 'finance',
  label: '发票',
  title: 'number',
  subtitle: 'sellerName',
  readable: 'within-scope',
  seenBy: ['claimantId'],
  fields: {
    number: { type: 'text', label: '发票号码', max: 30, required: true, searchable: true, sortable: true },
    code,
    typeId: { type: 'reference', to: 'invoiceType', directory: 'name', label: '发票类型', required: true },
    issueDate: { type: 'date', label: '开票日期', required: true, sortable: true },
    sellerName: { type: 'name', label: '销售方', max: 200, searchable: true },
    sellerTaxId: { type: 'text', label: '销售方税号', max: 30, searchable: true },
    buyerName: { type: 'text', label: '购买方', max: 200 },
    buyerTaxId: { type: 'text', label: '购买方税号', max: 30 },
    net: { ...amount, label: '金额', hint: '不含税' },
    tax: { ...amount, label: '税额' },
    gross: { ...amount, label: '价税合计', required: true, hint: '红字发票填负数' },
    reversesNumber: { type: 'text', label: '被红冲发票号码', max: 30, searchable: true, fixed: true },
    reversesCode: { type: 'text', label: '被红冲发票代码', max: 20, fixed: true },
    category: { type: 'dictionary', dictionary: expenseCategories.name, label: '费用类别', required: true },
    ...ownerFields,
    remark: { type: 'text', label: '用途说明', max: 500, multiline: true, searchable: true },
    status: {
      type: 'status',
      label: '状态',
      initial: 'pending',
      void: 'void',
      options: {
        pending: '待审核',
        rejected: '已驳回',
        approved: '已通过',
        claimed: '报销中',
        paid: '已报销',
        void: '已作废',
      },
      tones: {
        pending: 'processing',
        rejected: 'error',
        approved: 'success',
        claimed: 'processing',
        paid: 'default',
        void: 'default',
      },
    },
    reason: { type: 'text', label: '驳回或作废原因', max: 200, derived: true },
    verification,
    verifiedOn: { type: 'date', label: '查验日期', derived: true },
    /** Only on invoices that were entered before a missing code counted as any code. */
    doubt: { type: 'choice', label: '重复核对', derived: true, options: { duplicate: '疑似重复' } },
    reimbursementId: {
      type: 'reference',
      to: 'reimbursement',
      label: '报销单',
      derived: true,
      searchable: true,
    },
    paidOn: { type: 'date', label: '付款日期', derived: true, sortable: true },
  },
  actions: {
    resubmit: {
      label: '重新提交',
      from: ['rejected'],
      to: 'pending',
      assignee: 'claimantId',
      input: WITH_COMMENT,
    },
    approve: { ...byAuditor, label: '通过', from: ['pending'], to: 'approved' },
    reject: {
      ...byAuditor,
      label: '驳回',
      from: ['pending', 'approved'],
      to: 'rejected',
      input: {
        reason: {
          ...REJECTION,
          suggestions: [
            '抬头或税号不对，请换开',
            '填写的内容与原件不符',
            '缺少原件',
            '超过报销期限',
            '请补充用途说明',
          ],
        },
      },
    },
    verify: {
      ...byAuditor,
      label: '登记查验',
      from: ['pending', 'rejected', 'approved', 'claimed'],
      input: { verification: { ...verification, required: true }, ...WITH_COMMENT },
    },
    distinguish: {
      ...byAuditor,
      label: '核对重复',
      from: ['pending', 'rejected', 'approved', 'claimed', 'paid'],
      input: { code, ...WITH_COMMENT },
      effect:
        '号码相同、只差代码的两张发票按同一张处理。确是两张的，请对照票面，为没有代码的那张补上；是同一张的，请作废未付款的那张；两张都已付款的，请在意见中写明处理结果。',
    },
    refund: {
      label: '登记退款',
      from: ['approved'],
      to: 'paid',
      permission: PAY_FORMS,
      input: { ...PAYMENT_FIELDS, ...WITH_COMMENT },
    },
    void: {
      label: '作废',
      from: ['pending', 'rejected', 'approved'],
      to: 'void',
      scopes: [AUDIT_INVOICES],
      assignee: 'claimantId',
      input: { reason: REJECTION },
      effect: '作废后不能恢复，这个号码可以重新录入。',
      danger: true,
    },
    rebook: { label: '更正退款', from: ['paid'], internal: true },
    follow: { label: '随原发票转交', from: ['pending', 'rejected', 'approved'], internal: true },
    claim: { label: '加入报销单', from: ['approved'], to: 'claimed', internal: true },
    release: { label: '移出报销单', from: ['claimed'], to: 'approved', internal: true },
    pay: { label: '付款', from: ['claimed'], to: 'paid', internal: true },
  },
});

export type Invoice = RecordOf<typeof invoice>;
