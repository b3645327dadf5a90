// The two numbers of a Chinese periodical. Each reader gives the printed form, or undefined.

/** Hyphens and dashes, and what input methods offer in their place. */
export const DASHES = /[\p{Pd}−─━ー一]+/gu;

function packed(typed: string): string {
  return typed.normalize('NFKC').toUpperCase().replace(DASHES, '').replace(/\s/g, '');
}

/** ISO 3297: the digits, weighted from 8 down to 1, add up to a multiple of 11. X stands for 10. */
export function readIssn(typed: string): string | undefined {
  const digits = /^(?:ISSN:?)?(\d{7}[\dX])$/.exec(packed(typed))?.[1];
  if (!digits) return undefined;
  const sum = Array.from(digits).reduce(
    (total, digit, at) => total + (digit === 'X' ? 10 : Number(digit)) * (8 - at),
    0,
  );
  return sum % 11 === 0 ? `${digits.slice(0, 4)}-${digits.slice(4)}` : undefined;
}

/** A region, a serial and a subject class. It has no check digit. */
export function readCn(typed: string): string | undefined {
  const match = /^(?:CN:?)?(\d{2})(\d{4})(\/[A-Z]{1,2}\d{0,2})?$/.exec(packed(typed));
  return match ? `${String(match[1])}-${String(match[2])}${match[3] ?? ''}` : undefined;
}

interface Numbers {
  issn?: string | null;
  cn?: string | null;
}

export function serialNumberProblem({ issn, cn }: Numbers): [field: string, message: string] | undefined {
  if (issn && !readIssn(issn))
    return ['issn', 'ISSN 应为 8 位，如 1234-5679，末位是校验码；请对照刊物逐位核对'];
  return cn && !readCn(cn) ? ['cn', 'CN 号应如 11-1234/TN'] : undefined;
}

/** What cannot be read stays as typed, for `serialNumberProblem` to refuse. */
export function asPrinted({ issn = null, cn = null }: Numbers): Required<Numbers> {
  return { issn: issn && (readIssn(issn) ?? issn), cn: cn && (readCn(cn) ?? cn) };
}
