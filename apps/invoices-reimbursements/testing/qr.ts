import QRCode from 'qrcode';
import { inventedInvoice, type InvoiceValues } from '../server/demo/invoice-xml';

export function invoiceQrText(values: InvoiceValues = {}): string {
  const { kind, code, number, issueDate, net, gross } = inventedInvoice(values);
  const types = code
    ? { special: '01', ordinary: '10' }
    : { special: '31', ordinary: '32', railway: '51', air: '61' };
  return [
    '01',
    types[kind],
    code,
    number,
    code ? net : gross,
    issueDate.replaceAll('-', ''),
    '',
    'A1B2',
  ].join();
}

export function qrPng(text: string, options: { scale?: number; margin?: number } = {}): Promise<Buffer> {
  return QRCode.toBuffer(text, options);
}

export function invoiceQrPng(values: InvoiceValues = {}): Promise<Buffer> {
  return qrPng(invoiceQrText(values));
}
