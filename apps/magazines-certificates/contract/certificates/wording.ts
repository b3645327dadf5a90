const PLACEHOLDERS = [
  '企业名称',
  '信用代码',
  '认证方案',
  '等级',
  '认证范围',
  '依据标准',
  '评价机构',
  '证书编号',
  '发证日期',
  '有效期至',
  '发证机构',
] as const;
export type Placeholder = (typeof PLACEHOLDERS)[number];

export const PLACEHOLDER_LIST = PLACEHOLDERS.map((name) => `{${name}}`).join(' ');

// Also as a Chinese input method types it, and as the mail templates write theirs.
const PLACEHOLDER = /[$＄]?[{｛]([^{}｛｝]*)[}｝]/g;

function namesIn(wording: string): string[] {
  return [...wording.matchAll(PLACEHOLDER)].map(([, name = '']) => name.trim());
}

export function mentions(wording: string, name: Placeholder): boolean {
  return namesIn(wording).includes(name);
}

/** In one pass, so that a value which looks like a placeholder stays as it is. */
export function fillWording(wording: string, values: Record<Placeholder, string | null>): string {
  return wording.replace(PLACEHOLDER, (_whole, name: string) => values[name.trim() as Placeholder] ?? '—');
}

export function wordingProblem(wording: string | null | undefined): string | undefined {
  if (!wording) return undefined;
  const unknown = namesIn(wording).find((name) => !PLACEHOLDERS.some((known) => known === name));
  if (unknown !== undefined) return `证书正文不能插入 {${unknown}}，只能插入 ${PLACEHOLDER_LIST}`;
  const broken = /[{｛].{0,6}|.{0,6}[}｝]/u.exec(wording.replace(PLACEHOLDER, ''));
  return broken ? `证书正文中“${broken[0]}”的花括号不成对，应写成 {企业名称} 的样子` : undefined;
}
