export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 128;
export const PASSWORD_HINT = `至少 ${MIN_PASSWORD_LENGTH} 位，不能全是数字`;

export function passwordProblem(password: string): string | undefined {
  if (password.length < MIN_PASSWORD_LENGTH) return `新密码至少 ${MIN_PASSWORD_LENGTH} 位`;
  if (password.length > MAX_PASSWORD_LENGTH) return `新密码最多 ${MAX_PASSWORD_LENGTH} 位`;
  if (/^\d+$/.test(password.normalize('NFKC'))) return '新密码不能全是数字';
  if (new Set(password).size < 4) return '新密码太简单，请使用至少 4 种不同的字符';
  return undefined;
}
