import type { PasswordRules } from '@qmc/contract';

export const MAX_PASSWORD_LENGTH = 128;

const KINDS = [/[A-Z]/, /[a-z]/, /\d/, /[^A-Za-z\d]/];

function kindsWanted(count: number): string {
  return count === KINDS.length
    ? '大写字母、小写字母、数字和符号'
    : `大写字母、小写字母、数字、符号中的 ${count} 种`;
}

export function passwordHint({ passwordLength, passwordKinds }: PasswordRules): string {
  return `至少 ${passwordLength} 位，${passwordKinds > 1 ? `含${kindsWanted(passwordKinds)}` : '不能全是数字'}`;
}

/** What a browser can check. The server also refuses common passwords. */
export function passwordProblem(
  password: string,
  { passwordLength, passwordKinds }: PasswordRules,
): string | undefined {
  if (password.length > MAX_PASSWORD_LENGTH) return `新密码最多 ${MAX_PASSWORD_LENGTH} 位`;
  // As it is hashed, so that a full-width letter is a letter and no symbol.
  const plain = password.normalize('NFKC');
  if (Array.from(plain).length < passwordLength) return `新密码至少 ${passwordLength} 位`;
  if (/^\d+$/.test(plain)) return '新密码不能全是数字';
  if (KINDS.filter((kind) => kind.test(plain)).length < passwordKinds)
    return `新密码需要包含${kindsWanted(passwordKinds)}`;
  if (new Set(plain).size < 4) return '新密码太简单，请使用至少 4 种不同的字符';
  return undefined;
}
