const DIGITS = '零壹贰叁肆伍陆柒捌玖';
const UNITS = [
  [10 ** 8, '亿'],
  [10 ** 4, '万'],
  [1000, '仟'],
  [100, '佰'],
  [10, '拾'],
] as const;

function wholeInCapitals(whole: number): string {
  const [size, unit] = UNITS.find(([each]) => whole >= each) ?? [];
  if (!size) return DIGITS.charAt(whole);
  const rest = whole % size;
  const gap = rest < size / 10 ? '零' : '';
  return wholeInCapitals((whole - rest) / size) + unit + (rest > 0 ? gap + wholeInCapitals(rest) : '');
}

/** An amount in 大写, as bills are written. The nzh package drops the 整 of whole amounts. */
export function capitalAmount(fen: number): string {
  if (fen < 0) return `负${capitalAmount(-fen)}`;
  const [yuan, jiao, cents] = [Math.floor(fen / 100), Math.floor(fen / 10) % 10, fen % 10];
  if (fen % 100 === 0) return `${wholeInCapitals(yuan)}元整`;
  return [
    yuan > 0 && `${wholeInCapitals(yuan)}元`,
    jiao > 0 ? `${DIGITS.charAt(jiao)}角` : yuan > 0 && '零',
    cents > 0 && `${DIGITS.charAt(cents)}分`,
  ]
    .filter(Boolean)
    .join('');
}
