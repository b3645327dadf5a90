import type { FieldProblem } from '@qmc/contract';
import { patternProblem } from './number-pattern';
import { levelsOf, panelLevelsOf } from './scheme';
import type { Scheme } from './scheme';
import { readWindows } from './term';
import { wordingProblem } from './wording';

const LONGEST_LEVEL = 20;

function levelsProblem(levels: readonly string[]): string | undefined {
  if (levels.length === 0) return '请至少填写一个等级';
  const repeated = levels.find((level, index) => levels.indexOf(level) < index);
  if (repeated) return `等级“${repeated}”重复了`;
  const long = levels.find((level) => level.length > LONGEST_LEVEL);
  return long && `等级“${long}”超过 ${LONGEST_LEVEL} 个字；多个等级请用顿号分隔`;
}

function windowsProblem({ auditWindows, termMonths }: Scheme): string | undefined {
  const windows = readWindows(auditWindows);
  if (!windows) return '监督审核月份应从早到晚、互不重叠，如“9-12、21-24”';
  return windows.some(([, last]) => last > termMonths)
    ? `监督审核月份不能超过有效期（${termMonths} 个月）`
    : undefined;
}

function unknownLevel(values: Scheme, named: readonly (string | null)[]): string | undefined {
  const unknown = named.find((level) => level && !levelsOf(values).includes(level));
  return unknown ? `方案没有“${unknown}”这个等级，只有${levelsOf(values).join('、')}` : undefined;
}

export function schemeProblem(values: Scheme): FieldProblem | undefined {
  const messages = {
    levels: levelsProblem(levelsOf(values)),
    auditWindows: windowsProblem(values),
    numberPattern: patternProblem(values.numberPattern),
    wording: wordingProblem(values.wording),
    entryLevel: unknownLevel(values, [values.entryLevel]),
    panelLevels: unknownLevel(values, panelLevelsOf(values)),
  };
  return Object.entries(messages).flatMap(([field, message]) => (message ? [{ field, message }] : []))[0];
}
