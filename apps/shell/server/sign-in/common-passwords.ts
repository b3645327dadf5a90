const PRODUCT_NAMES = ['qmc', 'quality', 'zhiliang', 'xiehui', 'tyxxfbpt', '统一信息发布平台'];

const RUNS = [
  'abcdefghijklmnopqrstuvwxyz',
  '01234567890123456789',
  '!@#$%^&*()_+',
  'qwertyuiopasdfghjklzxcvbnm',
  '1qaz2wsx3edc4rfv5tgb6yhn7ujm',
  '1q2w3e4r5t6y7u8i9o0p',
].flatMap((run) => [run, Array.from(run).reverse().join('')]);

const DISGUISES: Record<string, string> = {
  '@': 'a',
  4: 'a',
  3: 'e',
  '!': 'i',
  1: 'i',
  0: 'o',
  $: 's',
  5: 's',
};
const DATE_OR_MOBILE = /^((19|20)\d\d((0[1-9]|1[0-2])[0-3]\d)?|1[3-9]\d{9})$/;
// So few letters add little to whatever stands beside them.
const FEW_LETTERS = 3;

const fold = (text: string): string => text.normalize('NFKC').toLowerCase();
const lettersOf = (text: string): string => text.replace(/\P{L}/gu, '');
const trimmed = (text: string): string => text.replace(/^\P{L}+|\P{L}+$/gu, '');
const undisguised = (text: string): string => text.replace(/[@43!10$5]/g, (sign) => DISGUISES[sign] ?? sign);

function isKnown(known: ReadonlySet<string>, text: string): boolean {
  const unit = /^(.+?)\1+$/su.exec(text)?.[1];
  if (unit !== undefined && (unit.length <= 4 || isKnown(known, unit))) return true;
  return known.has(text) || known.has(undisguised(text)) || RUNS.some((run) => run.includes(text));
}

function isCommon(known: ReadonlySet<string>, text: string): boolean {
  // With only digits or symbols added: after it, on both sides, or one symbol anywhere.
  const cores = [text.replace(/\P{L}+$/u, ''), trimmed(text), text.replace(/[^\p{L}\d]/u, '')];
  if ([text, ...cores].some((core) => core.length > FEW_LETTERS && isKnown(known, core))) return true;
  const digits = text.replace(/\D/g, '');
  const isMostlyDigits = lettersOf(text).length <= FEW_LETTERS && digits.length >= 3;
  return isMostlyDigits && (isKnown(known, digits) || DATE_OR_MOBILE.test(digits));
}

/** Says why a guesser would try this password early, if so. `names` are the login and the site's title. */
export async function guessableBecause(
  password: string,
  names: readonly string[],
): Promise<string | undefined> {
  // On demand: most commands never check a password, and the list takes a moment to unpack.
  const { COMMON_WORDS: known } = await import('./common-words');
  const text = fold(password);
  const own = [...names.map(fold), ...PRODUCT_NAMES].filter(Boolean).sort((a, b) => b.length - a.length);
  for (const spelling of [text, undisguised(trimmed(text))]) {
    const rest = own.reduce((left, name) => left.replaceAll(name, ''), spelling);
    if (rest !== spelling && (lettersOf(rest).length <= FEW_LETTERS || isCommon(known, rest)))
      return '新密码与用户名或系统名称太接近，请换一个';
  }
  return isCommon(known, text)
    ? '这个密码太常见，只加数字或符号也容易被猜到。可以把几个不相关的词连起来'
    : undefined;
}
