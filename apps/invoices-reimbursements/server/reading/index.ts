export { MAX_INVOICE_FILE_BYTES as MAX_FILE_BYTES } from '../../contract/limits';
export { readInvoiceFiles, type FileOutcome } from './read-invoice-files';
