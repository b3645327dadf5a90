import { mask } from '@qmc/contract';

const HIDDEN = '***';
const MAX_LENGTH = 6000;
// Read beyond the limit, so that no secret is cut in two before it is recognised; but not all that was sent.
const READ_AHEAD = 2000;
// A shorter one would hide ordinary words and numbers.
const MIN_KNOWN_LENGTH = 5;

// They could forge a line, reverse one, or split a number that still reads as one.
const INVISIBLE = /(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}]/gu;
const SECRET_NAME = 'pass(?:word|wd|phrase)|pwd|to(?:ke|ek)n|secret|api[_-]?key|access[_-]?key\\w{0,8}';

// Those for users' text stop at a closing Chinese quote, or a record's name could hide the rest of its entry.
const SECRETS: readonly [pattern: RegExp, replacement: string][] = [
  [/(:\/\/)[^\s/@:]*:\S*@/g, `$1${HIDDEN}@`],
  [/([?&][\w.%[\]-]{1,64}=)[^\s&”]+/g, `$1${HIDDEN}`],
  [/\b((?:authorization|cookie)["']?\s?[:=]\s?|bearer )[^\n“”]+/gi, `$1${HIDDEN}`],
  [
    new RegExp(`((?:${SECRET_NAME})["']?\\s?[:=]\\s?)(?:"(?:\\\\.|[^"\\\\])*"|'[^']*'|[^\\s”]+)`, 'gi'),
    `$1${HIDDEN}`,
  ],
  [/((?:密码|口令|密钥|令牌)(?:[改设]?[为成是][:：]?|[:：=])\s?[“"]?)[!-~]{6,}/g, `$1${HIDDEN}`],
  [/\$argon2[^\s”]+/g, HIDDEN],
  // PostgreSQL and JSON.parse quote what they could not take.
  [/(Key \(.{1,200}?\)=|Failing row contains )\(.*/gs, `$1(${HIDDEN})`],
  [/(invalid input [^:\n]{1,80}: |out of range: )".*/gs, `$1"${HIDDEN}"`],
  [/(value )".*"( is out of range)/gs, `$1"${HIDDEN}"$2`],
  [/(Unexpected token ).*( is not valid JSON)/gs, `$1${HIDDEN}$2`],
];

/** Our tokens are 43 characters of base64url, and their hashes 64 of hex. Long names have one case. */
function hideRandom(word: string): string {
  return /[\da-f]{64}/.test(word) || (/[a-z]/.test(word) && /[A-Z]/.test(word)) ? HIDDEN : word;
}

const digitsOf = (text: string): string => text.replace(/[ -]/g, '');

/** National ids and bank accounts. An invoice's 20 digits are no secret. */
function maskLongNumber(text: string): string {
  const { length } = digitsOf(text);
  return length >= 15 && length <= 19 ? mask(digitsOf(text)) : text;
}

function maskNumbers(text: string): string {
  return text
    .replace(/(?<!\d)(?:(?:00)?86)?(1[3-9]\d{9})(?!\d)/g, (_all, number: string) => mask(number))
    .replace(/\d{15,}x?/gi, maskLongNumber)
    .replace(/(?<!\d)\d{4}(?:[ -]\d{4}){3}(?:[ -]\d{1,3})?(?!\d)/g, maskLongNumber)
    .replace(/(?<!\d)\d{6}[ -]\d{8}[ -]\d{3}[\dx]/gi, maskLongNumber)
    .replace(/(?<!\d)(?:(?:00)?86)?(1[3-9]\d(?:[ -]?\d{4}){2})(?!\d)/g, (_all, number: string) =>
      mask(digitsOf(number)),
    )
    .replace(/\b(?:[EC][A-Z]\d{7}|[EGCHM]\d{8})\b/g, mask);
}

function hideKnown(text: string, known: readonly string[]): string {
  return known
    .filter(({ length }) => length >= MIN_KNOWN_LENGTH)
    .sort((a, b) => b.length - a.length)
    .reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text);
}

/**
 * The one place where text is made fit for a log: without secrets, with personal numbers masked, and at most
 * `max` characters long. `known` are secrets that no pattern could tell, such as a request's password.
 */
export function scrub(text: string, max = MAX_LENGTH, known: readonly string[] = []): string {
  let clean = hideKnown(text, known).slice(0, max + READ_AHEAD);
  clean = clean.replace(INVISIBLE, '').replace(/[０-９]+Ｘ?/g, (wide) => wide.normalize('NFKC'));
  for (const [pattern, replacement] of SECRETS) clean = clean.replace(pattern, replacement);
  clean = maskNumbers(clean.replace(/[\w-]{43,}/g, hideRandom));
  return clean.length <= max ? clean : `${clean.slice(0, max - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** The same, for what must stay one line. */
export function scrubLine(text: string, max: number, known: readonly string[] = []): string {
  return scrub(hideKnown(text, known).replace(/\s+/g, ' '), max).trim();
}
