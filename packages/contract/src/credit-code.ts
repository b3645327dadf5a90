const ALPHABET = '0123456789ABCDEFGHJKLMNPQRTUWXY';
const WEIGHTS = [1, 3, 9, 27, 19, 26, 16, 17, 20, 29, 25, 13, 8, 24, 10, 30, 28];
const LOOKALIKES: Record<string, string> = { I: '1', O: '0', S: '5', Z: '2', V: 'U' };

/** The 18th character of a unified social credit code (GB 32100), from its first 17. */
export function creditCodeCheckCharacter(first17: string): string {
  const sum = WEIGHTS.reduce((total, weight, i) => total + weight * ALPHABET.indexOf(first17.charAt(i)), 0);
  return ALPHABET.charAt((31 - (sum % 31)) % 31);
}

export function isRegistrationNumber(code: string): boolean {
  return /^(\d{13}|\d{15})$/.test(code);
}

/** What is wrong with an upper-case credit code, in words for the person who typed it. */
export function creditCodeProblem(code: string): string | undefined {
  if (isRegistrationNumber(code)) return `${code.length} 位数字是旧的工商注册号，请填入“注册号”`;
  const characters = Array.from(code);
  const stray = characters.find((character) => !ALPHABET.includes(character));
  if (stray !== undefined) {
    const guess = LOOKALIKES[stray];
    const position = characters.indexOf(stray) + 1;
    return `统一社会信用代码第 ${position} 位不能是“${stray}”${guess ? `，是否应为“${guess}”？` : ''}`;
  }
  if (code.length !== 18) return `统一社会信用代码应为 18 位，现在是 ${code.length} 位`;
  // Naming the expected character would invite "fixing" the last one when the slip is elsewhere.
  if (creditCodeCheckCharacter(code) !== code.charAt(17)) {
    return '统一社会信用代码校验位不符，请对照营业执照逐位核对';
  }
  return undefined;
}
