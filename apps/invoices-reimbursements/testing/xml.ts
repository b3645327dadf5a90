import type { Reading } from '../contract/reading';
import { xmlElements } from '../server/demo/invoice-xml';

function prefixed(prefix: string, xml: string): string {
  return xml.replace(/<(\/?)/g, `<$1${prefix}:`);
}

/** An older OFD's original_invoice.xml. */
export function originalXml(invoice: Reading): string {
  const goods = invoice.lines.map((line) =>
    xmlElements({
      Item: line.name,
      Specification: line.specification ?? '\n',
      MeasurementDimension: line.unit,
      Quantity: line.quantity,
      Price: line.price,
      Amount: line.amount,
      TaxScheme: line.rate,
      TaxAmount: line.tax,
    }),
  );
  const body = [
    xmlElements({
      InvoiceCode: invoice.code,
      InvoiceNo: invoice.number,
      IssueDate: invoice.issueDate.replace(/-(\d+)-(\d+)/, '年$1月$2日'),
    }),
    `<Buyer>${xmlElements({ BuyerName: invoice.buyerName, BuyerTaxID: invoice.buyerTaxId })}</Buyer>`,
    `<Seller>${xmlElements({ SellerName: invoice.sellerName, SellerTaxID: invoice.sellerTaxId })}</Seller>`,
    xmlElements({
      TaxInclusiveTotalAmount: invoice.gross,
      Note: invoice.remark,
      TaxTotalAmount: invoice.tax,
      TaxExclusiveTotalAmount: invoice.net,
    }),
    `<GoodsInfos>${goods.map((texts) => `<GoodsInfo>${texts}</GoodsInfo>`).join('')}</GoodsInfos>`,
  ];
  return `\ufeff<?xml version="1.0" encoding="utf-8"?><eInvoice xmlns:fp="urn:invoice">${prefixed('fp', body.join('\n'))}</eInvoice>`;
}

function vatFacts(invoice: Reading): string {
  const tuple = 'InformationOfTaxableGoodsOrServicesDetailItemsTuple';
  const items = invoice.lines.map((line) =>
    xmlElements({
      NameOfTaxableGoodsOrServices: line.name,
      Specification: line.specification,
      UnitOfGoodsOrServices: line.unit,
      QuantityOfGoodsOrServices: line.quantity,
      UnitPriceOfGoodsOrServices: line.price,
      AmountExcludingTax: line.amount,
      TaxRate: line.rate?.replace('%', '.00%') ?? null,
      TaxAmount: line.tax,
    }),
  );
  const facts = xmlElements({
    TypeOfInvoice: `增值税电子${invoice.kind === 'special' ? '专用' : '普通'}发票`,
    CodeOfInvoice: invoice.code,
    NumberOfInvoice: invoice.number,
    DateOfIssue: invoice.issueDate,
    TaxpayerIdentificationNumberUnifiedSocialCreditCodeOfPurchaser: invoice.buyerTaxId,
    TaxpayerIdentificationNumberUnifiedSocialCreditCodeOfSeller: invoice.sellerTaxId,
    TotalAmountExcludingTax: invoice.net,
    TotalTaxAmount: invoice.tax,
    TaxIncludedAmountInFigures: invoice.gross,
    Remarks: invoice.remark,
  });
  return facts + items.map((texts) => `<${tuple}>${texts}</${tuple}>`).join('');
}

function ticketFacts({ kind, number, issueDate, buyerTaxId, net, tax, gross }: Reading): string {
  return xmlElements({
    UnifiedSocialCreditCodeOfPurchaser: buyerTaxId,
    ...(kind === 'railway'
      ? {
          ElectronicInvoiceRailwayETicketNumber: number,
          DateOfIssue: issueDate,
          Fare: gross,
          TotalAmountExcludingTax: net,
          TaxAmount: tax,
        }
      : {
          ElectronicInvoiceAirTransportReceiptNumber: number,
          IssueDate: issueDate,
          Fare: '1.00',
          VatTaxAmount: tax,
          TotalAmount: gross,
        }),
  });
}

/** The Ministry of Finance's XBRL for a VAT invoice, a railway ticket or an air ticket. */
export function xbrl(invoice: Reading): string {
  const facts = ['railway', 'air'].includes(invoice.kind) ? ticketFacts(invoice) : vatFacts(invoice);
  const names = xmlElements({ NameOfPurchaser: invoice.buyerName, NameOfSeller: invoice.sellerName });
  return `<xbrl xmlns:inv="urn:invoice">${prefixed('inv', names + facts)}</xbrl>`;
}
