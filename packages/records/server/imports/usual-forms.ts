const SAME_STATES = [
  ['正常', '启用'],
  ['停用', '禁用'],
];
const NUMERALS = ['一二三四五六七八九', '壹贰叁肆伍陆柒捌玖', ['i', 'ii', 'iii', 'iv', 'v']];

/** The same for 三级, 3级, Ⅲ级 and 3, and another for 三星级 and 3星. */
function rankOf(text: string): string | undefined {
  const [, numeral = '', star = ''] = /^第?(\d|\p{sc=Han}|[iv]+)(星?)级?$/u.exec(text) ?? [];
  const rank = Number(numeral) || Math.max(...NUMERALS.map((all) => all.indexOf(numeral) + 1));
  return numeral && rank > 0 ? `${rank}${star}` : undefined;
}

/** 小 for 小型, 理事单位 for 理事, 3A for AAA, 3级 for 三级. Both are `loose`. */
export function isUsualFormOf(label: string, text: string): boolean {
  const spelled = text.replace(/^(\d)a级?$/, (_all, times: string) => 'a'.repeat(Number(times)));
  if (spelled !== text) return label.replace(/级$/, '') === spelled;
  if (SAME_STATES.some((words) => words.includes(label) && words.includes(text))) return true;
  const rank = rankOf(text);
  if (rank !== undefined && rankOf(label) !== undefined) return rank === rankOf(label);
  return (
    (/^\p{sc=Han}+$/u.test(text) && label.startsWith(text)) ||
    label === `${text}级` ||
    label === text.replace(/(单位|企业|会员|级)$/, '')
  );
}

/**
 * A `loose` text, then the words beside its code: 大型 in L(大型), 金融业 in J 金融业. With `lettered`, last the letter
 * of C39. A letter before unknown words is not trusted, as an older edition of the standard had other letters.
 */
export function otherFormsOf(text: string, lettered: boolean): string[] {
  const bracketed = /^[a-z]+\((\p{sc=Han}+)\)$/u.exec(text)?.[1];
  const [, letter, digits, words] = (lettered && /^([a-z])(\d*)[\p{P}|]*(\p{sc=Han}.*)?$/u.exec(text)) || [];
  return [text, bracketed, words, digits || !words ? letter : undefined].filter((form) => form !== undefined);
}

/** From 0 to 1: how many characters two `loose` texts share. */
export function likeness(one: string, other: string): number {
  const [a, b] = [one, other].map((text) => new Set(text.replace(/[\p{P}业和及]|有限公司/gu, ''))) as [
    Set<string>,
    Set<string>,
  ];
  return (2 * [...a].filter((char) => b.has(char)).length) / (a.size + b.size || 1);
}
