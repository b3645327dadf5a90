/** A4, in points. */
export const PAGE = { width: 595.28, height: 841.89 };

export const INK = '#1f1f1f';
export const GREY = '#555555';
export const GOLD = '#a67c2e';
export const CRIMSON = '#8f1d1d';

export type Pdf = PDFKit.PDFDocument;
