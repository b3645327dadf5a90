export { backgroundPicture, sealPicture } from './pictures';
export { decodePrintedQr, readPrintedPages, renderPrintedPages } from './printed-pdf';
