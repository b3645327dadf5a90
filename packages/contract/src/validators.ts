import { parseDate, today } from './dates';

export function isEmail(text: string): boolean {
  return /^[^\s@,;<>]+@[^\s@,;<>.]+(\.[^\s@,;<>.]+)+$/.test(text);
}

/** A mainland mobile number, as its 11 digits alone. */
export function isMobile(text: string): boolean {
  return /^1[3-9]\d{9}$/.test(text);
}

/** An empty text is allowed. A leading zero is not, as some programs read it as octal. */
export function ipv4Problem(text: string | null | undefined): string | undefined {
  const parts = text?.split('.') ?? [];
  const valid =
    parts.length === 4 && parts.every((part) => /^(0|[1-9]\d{0,2})$/.test(part) && Number(part) <= 255);
  return !text || valid ? undefined : '请输入正确的IP地址';
}

const ID_WEIGHTS = [7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2];
const ID_PROVINCE = /^(1[1-5]|2[1-3]|3[1-7]|4[1-6]|5[0-4]|6[1-5]|71|8[1-3])/;

/** The 18th character of a national ID (GB 11643), from its first 17. */
export function nationalIdCheckCharacter(first17: string): string {
  const sum = ID_WEIGHTS.reduce((total, weight, i) => total + weight * Number(first17.charAt(i)), 0);
  return '10X98765432'.charAt(sum % 11);
}

/** Counties are not checked: they are renumbered, and an ID keeps the one it was issued under. */
export function isNationalId(text: string): boolean {
  if (!/^(\d{15}|\d{17}[\dXx])$/.test(text) || !ID_PROVINCE.test(text)) return false;
  const isOldForm = text.length === 15;
  const born = parseDate(isOldForm ? `19${text.slice(6, 12)}` : text.slice(6, 14));
  if (!born || born < '1900' || born > today()) return false;
  return isOldForm || nationalIdCheckCharacter(text) === text.charAt(17).toUpperCase();
}
