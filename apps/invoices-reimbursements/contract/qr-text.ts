import { formatFen, parseDate, parseFen } from '@qmc/contract';
import type { Reading } from './reading';
import { readingOf } from './reading-of';

const KINDS: Partial<Record<string, Reading['kind']>> = {
  '01': 'special',
  '04': 'ordinary',
  '08': 'special',
  '10': 'ordinary',
  '11': 'ordinary',
  '14': 'ordinary',
  '31': 'special',
  '32': 'ordinary',
  '51': 'railway',
  '61': 'air',
};

// Some guns put `]Q1` first. The check code and the CRC are ignored, but a longer tail is a second scan.
const QR_TEXT = /^(?:\]Q\d)?01,(\d\d),(?:,?(\d{20})|(\d{10}|\d{12}),(\d{8})),([^,]*),([^,]+)(?:,[^,]*){0,3}$/;

/** Reads `01,type,code,number,amount,date,checkCode,CRC`, also as a gun types it through an input method. */
export function readQrText(text: string): Reading | undefined {
  const plain = text
    .normalize('NFKC')
    .replaceAll('。', '.')
    .replace(/[\s\p{Cc}\p{Cf}]/gu, '');
  const [, type = '', longNumber, code, number = longNumber, amountText = '', date = ''] =
    QR_TEXT.exec(plain) ?? [];
  const issueDate = parseDate(date);
  if (!number || !issueDate) return undefined;

  const kind = KINDS[type] ?? null;
  const fen = parseFen(amountText);
  const amount = fen === undefined ? null : formatFen(fen);
  return readingOf('scan', {
    kind,
    code: code ?? null,
    number,
    issueDate,
    // The amount is gross on a 数电票 and net on an older VAT invoice. On other types it could be either.
    gross: longNumber ? amount : null,
    net: code && kind ? amount : null,
  });
}
