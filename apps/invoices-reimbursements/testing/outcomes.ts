import { readInvoiceFiles } from '../server/reading/read-invoice-files';

/** The readings of a single file, or the English line of its refusal. */
export async function resultOf(content: Buffer | string | Promise<Buffer>) {
  const outcomes = await readInvoiceFiles('file', Buffer.from(await content));
  if (outcomes.length !== 1) throw new Error(`Expected one outcome, not ${outcomes.length}`);
  return 'refusal' in outcomes[0] ? outcomes[0].refusal.english : outcomes[0].readings;
}

/** Wrapped and mixed items, a discount, a name of two rows, and characters that XML escapes. */
export const FULL = {
  kind: 'special',
  number: '26990000000000000777',
  issueDate: '2026-02-28',
  buyerName: '示例（虚构）质量协会',
  buyerTaxId: '51990000EXAMPLE001',
  sellerName: '某某省某某市虚构A&B质量技术咨询与认证培训服务有限责任公司第一分公司',
  sellerTaxId: '91990000EXAMPLE002',
  net: '4397.17',
  tax: '277.83',
  gross: '4675.00',
  remark: '合同 <甲-1> 第二期',
  lines: [
    {
      name: '*信息技术服务*年度技术服务费',
      quantity: '1',
      price: '4197.16981132',
      amount: '4197.17',
      rate: '6%',
      tax: '251.83',
    },
    {
      name: '*纸制品*复印纸',
      specification: 'A4 70g',
      unit: '箱',
      quantity: '2.5',
      price: '100',
      amount: '250.00',
      rate: '13%',
      tax: '32.50',
    },
    { name: '*纸制品*复印纸', amount: '-50.00', rate: '13%', tax: '-6.50' },
  ],
} as const;

export const OLDER = {
  ...FULL,
  code: '099002600111',
  number: '00012345',
  sellerName: '虚构纸业有限公司',
} as const;
