import { fenOf, formatFen } from '@qmc/contract';
import type { FieldProblem } from '@qmc/contract';
import type { Invoice } from './invoice';
import type { InvoiceLine } from './reading';

export type Numbered = Pick<Invoice, 'code' | 'number'>;
type Amounts = Pick<Invoice, 'net' | 'tax' | 'gross'>;

const DIGITAL_NUMBER = /^\d{20}$/;
const OLD_NUMBER_LENGTH = 8;
// The shortest code has ten digits.
const LEAST_JOINED_LENGTH = 10 + OLD_NUMBER_LENGTH;

export function withoutZeros(text: string): string {
  return text.replace(/^0+/, '');
}

function packed(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s.:·_-]/g, '')
    .replace(/^(NO)+/, '');
}

/** As it is stored. A 数电票 has no code, whatever was typed beside its number. */
export function normalNumber({ code, number }: Numbered): Numbered {
  const normal = { code: packed(code ?? '') || null, number: packed(number) };
  return DIGITAL_NUMBER.test(withoutZeros(normal.number))
    ? { code: null, number: withoutZeros(normal.number) }
    : normal;
}

/**
 * The same for every spelling of one invoice, under any type: with zeros dropped or added, or with 20 digits
 * split into a code and a number. The database's unique index computes it too.
 */
export function identityOf(invoice: Numbered): string {
  const { code, number } = normalNumber(invoice);
  return withoutZeros((code ?? '') + withoutZeros(number).padStart(OLD_NUMBER_LENGTH, '0'));
}

/** The last eight characters of a number, which all invoices that may be one have in common. */
export function tailOf({ number }: Pick<Numbered, 'number'>): string {
  return number.padStart(OLD_NUMBER_LENGTH, '0').slice(-OLD_NUMBER_LENGTH);
}

/** Whether `bare` may be `other` without its code, which may have been typed in front of the other's number. */
function lacksCodeOf(bare: Numbered, other: Numbered): boolean {
  const spellings = [other.number, ...(other.number.length >= LEAST_JOINED_LENGTH ? [tailOf(other)] : [])];
  return (
    withoutZeros(bare.code ?? '') === '' && spellings.map(withoutZeros).includes(withoutZeros(bare.number))
  );
}

/** Whether two invoices may be one. A missing code tells an invoice apart from nothing. */
export function mayBeOne(one: Numbered, other: Numbered): boolean {
  return identityOf(one) === identityOf(other) || lacksCodeOf(one, other) || lacksCodeOf(other, one);
}

/** The identity of the invoice that a 红字 invoice reverses. */
export function reversedBy({
  reversesCode,
  reversesNumber,
}: Pick<Invoice, 'reversesCode' | 'reversesNumber'>): string | undefined {
  return reversesNumber === null ? undefined : identityOf({ code: reversesCode, number: reversesNumber });
}

/** What is wrong with a normalised code and number under their type's rule. */
export function numberProblems(rule: string, { code, number }: Numbered): FieldProblem[] {
  const problems = {
    number:
      (rule === 'digital' &&
        !DIGITAL_NUMBER.test(number) &&
        `这类发票的号码是 20 位数字，现在是 ${number.length} 位`) ||
      (rule === 'coded' &&
        !/^\d{8}$/.test(number) &&
        `这类发票的号码是 8 位数字，现在是 ${number.length} 位`) ||
      (rule === 'fiscal' &&
        !/^\d{10}$/.test(number) &&
        `这类票据的号码是 10 位数字，现在是 ${number.length} 位`) ||
      (!/^0*[A-Z1-9][A-Z\d]*$/.test(number) && '发票号码只能是字母和数字，且不能全是 0'),
    code:
      (rule === 'digital' && code !== null && '这类发票没有发票代码') ||
      (rule === 'coded' && !/^(\d{10}|\d{12})$/.test(code ?? '') && '这类发票的代码是 10 位或 12 位数字') ||
      (rule === 'fiscal' && !/^\d{8}$/.test(code ?? '') && '这类票据的代码是 8 位数字') ||
      (!/^[A-Z\d]*$/.test(code ?? '') && '发票代码只能是字母和数字'),
  };
  return Object.entries(problems).flatMap(([field, message]) => (message ? { field, message } : []));
}

/** Any two of the three amounts give the third. */
export function completeAmounts<T extends Partial<Record<keyof Amounts, string | null>>>(given: T): T {
  const { net, tax, gross } = given;
  if (net && tax && !gross) return { ...given, gross: formatFen(fenOf(net) + fenOf(tax)) };
  if (gross && net && !tax) return { ...given, tax: formatFen(fenOf(gross) - fenOf(net)) };
  if (gross && tax && !net) return { ...given, net: formatFen(fenOf(gross) - fenOf(tax)) };
  return given;
}

export function isRed({ gross }: Pick<Invoice, 'gross'>): boolean {
  return gross.startsWith('-');
}

export function amountProblems(
  values: Amounts & Pick<Invoice, 'reversesCode' | 'reversesNumber'>,
): FieldProblem[] {
  const [net, tax, gross] = [fenOf(values.net), fenOf(values.tax), fenOf(values.gross)];
  const problem = (field: string, message: string): FieldProblem[] => [{ field, message }];
  if (gross === 0) return problem('gross', '价税合计不能是 0');
  if (values.net !== null && net + tax !== gross)
    return problem('gross', `金额加税额是 ${formatFen(net + tax)}，与价税合计不符`);
  if (Math.sign(net) * gross < 0 || Math.sign(tax) * gross < 0)
    return problem('net', '金额、税额和价税合计应同为正数或同为负数');
  if (gross < 0 && values.reversesNumber === null)
    return problem('reversesNumber', '红字发票须填写被红冲的发票号码');
  if (
    values.reversesNumber !== null &&
    numberProblems('free', { code: values.reversesCode, number: values.reversesNumber }).length > 0
  )
    return problem('reversesNumber', '被红冲发票的号码和代码只能是字母和数字，且号码不能全是 0');
  if (gross < 0 && values.reversesCode === null && /^\d{8}$/.test(values.reversesNumber ?? ''))
    return problem('reversesCode', '被红冲的发票是 8 位号码，须同时填写它的发票代码');
  if (gross > 0 && values.reversesNumber !== null) return problem('gross', '红字发票的价税合计应是负数');
  return [];
}

export function failedVerification({ verification }: Invoice): boolean {
  return verification !== null && verification !== 'consistent';
}

// The tolerance of the tax authority's own systems, for one line.
const ROUNDING_FEN = 6;

/** Whether an item's tax is not its amount times its rate. */
export function missesRate({ amount, rate, tax }: InvoiceLine): boolean {
  if (amount === null || tax === null || !rate?.endsWith('%')) return false;
  return Math.abs((fenOf(amount) * parseFloat(rate)) / 100 - fenOf(tax)) > ROUNDING_FEN;
}
