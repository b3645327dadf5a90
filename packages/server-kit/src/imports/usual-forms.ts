import { folded } from './identity';

const SAME_STATES = [
  ['正常', '启用'],
  ['停用', '禁用'],
];
const NUMERALS = ['一二三四五六七八九', '壹贰叁肆伍陆柒捌玖', ['i', 'ii', 'iii', 'iv', 'v']];

export function loose(text: string): string {
  return folded(text).toLowerCase().replace(/\s/g, '');
}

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
