import { formatFen, parseFen } from '@qmc/contract';
import type { InvoiceLine, Reading } from '../../contract/reading';
import { readingOf } from '../../contract/reading-of';

export type InvoiceValues = Partial<Omit<Reading, 'source' | 'lines'>> & { lines?: Partial<InvoiceLine>[] };

const INVENTED = {
  kind: 'ordinary',
  number: '26990000000000000001',
  issueDate: '2026-03-05',
  buyerName: '示例质量协会',
  buyerTaxId: '51990000EXAMPLE001',
  sellerName: '虚构会务服务有限公司',
  sellerTaxId: '91990000EXAMPLE002',
} as const;

/** Fewer than two amounts are completed at 6%. */
function amountsFor({ net, tax, gross }: InvoiceValues): Partial<Reading> {
  if ([net, tax, gross].filter(Boolean).length > 1) return {};
  if (gross) return { net: formatFen(Math.round((parseFen(gross) ?? 0) / 1.06)) };
  const base = net ?? '1000.00';
  return { net: base, tax: tax ?? formatFen(Math.round((parseFen(base) ?? 0) * 0.06)) };
}

/** An invoice with these values, and plainly invented ones for the rest. */
export function inventedInvoice(values: InvoiceValues = {}): Reading {
  const { lines = [{}], ...fields } = values;
  const invoice = readingOf('xml', { ...INVENTED, ...fields, ...amountsFor(values) });
  const line = { name: '*会展服务*会议费', specification: null, unit: null, quantity: null, price: null };
  return {
    ...invoice,
    lines: lines.map((own) => ({ ...line, amount: invoice.net, rate: '6%', tax: invoice.tax, ...own })),
  };
}

export function xmlText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** An element for each entry that is not null. */
export function xmlElements(texts: Record<string, string | null>): string {
  return Object.entries(texts)
    .map(([name, text]) => (text === null ? '' : `<${name}>${xmlText(text)}</${name}>`))
    .join('');
}

function itemXml(line: InvoiceLine): string {
  const texts = xmlElements({
    ItemName: line.name,
    SpecMod: line.specification,
    MeaUnits: line.unit,
    Quantity: line.quantity,
    UnPrice: line.price,
    Amount: line.amount,
    TaxRate: line.rate?.endsWith('%') ? (parseFloat(line.rate) / 100).toFixed(6) : line.rate,
    ComTaxAm: line.tax,
  });
  return `<IssuItemInformation>${texts}</IssuItemInformation>`;
}

/** The XML of a 数电票. It has no code, and is either special or ordinary. */
export function invoiceXml(values: InvoiceValues = {}): Buffer {
  const invoice = inventedInvoice(values);
  const [LabelCode, LabelName] = invoice.kind === 'special' ? ['01', '增值税专用发票'] : ['02', '普通发票'];
  const totals = {
    TotalAmWithoutTax: invoice.net,
    TotalTaxAm: invoice.tax,
    'TotalTax-includedAmount': invoice.gross,
  };
  const blue = xmlElements(
    invoice.reversesCode
      ? { OriginalInvoiceCode: invoice.reversesCode, OriginalInvoiceNumber: invoice.reversesNumber }
      : { OriginalInvoiceCode: invoice.reversesNumber },
  );
  return Buffer.from(`<?xml version="1.0" encoding="UTF-8"?>
<EInvoice>
  <Header><InherentLabel><GeneralOrSpecialVAT>${xmlElements({ LabelCode, LabelName })}</GeneralOrSpecialVAT></InherentLabel></Header>
  <EInvoiceData>
    <SellerInformation>${xmlElements({ SellerIdNum: invoice.sellerTaxId, SellerName: invoice.sellerName })}</SellerInformation>
    <BuyerInformation>${xmlElements({ BuyerIdNum: invoice.buyerTaxId, BuyerName: invoice.buyerName })}</BuyerInformation>
    <BasicInformation>${xmlElements(totals)}</BasicInformation>
    ${invoice.lines.map(itemXml).join('\n    ')}
    <SpecificInformation>${blue && `<RedEInvoice>${blue}</RedEInvoice>`}</SpecificInformation>
    <AdditionalInformation>${xmlElements({ Remark: invoice.remark })}</AdditionalInformation>
  </EInvoiceData>
  <TaxSupervisionInfo>${xmlElements({ InvoiceNumber: invoice.number, IssueTime: invoice.issueDate })}</TaxSupervisionInfo>
</EInvoice>
`);
}
