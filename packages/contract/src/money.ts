const TYPED_MONEY = /^[¥]?(-?)(\d{1,12}|\d{1,3}(?:,\d{3}){1,3})(?:\.(\d{1,2})0*)?元?$/;

/** Yuan as people type them, in fen. Undefined for anything else, a fraction of a fen included. */
export function parseFen(text: string): number | undefined {
  const match = TYPED_MONEY.exec(text.normalize('NFKC').replace(/\s/g, ''));
  if (!match) return undefined;
  const [, sign, yuan = '', cents = ''] = match;
  const fen = Number(yuan.replaceAll(',', '') + cents.padEnd(2, '0'));
  return sign && fen > 0 ? -fen : fen;
}

/** An amount that is in its wire form already. None counts as 0. */
export function fenOf(yuan: string | null | undefined): number {
  return Number((yuan ?? '0').replace('.', ''));
}

/** An amount as people read it: 1,234.50. */
export function groupYuan(yuan: string): string {
  return yuan.replace(/\B(?=(\d{3})+\.)/g, ',');
}

/** The wire form of an amount: yuan with two decimals. */
export function formatFen(fen: number): string {
  const digits = String(Math.abs(fen)).padStart(3, '0');
  return `${fen < 0 ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}
