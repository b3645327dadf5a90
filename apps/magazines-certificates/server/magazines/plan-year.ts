import { invalidField } from '@qmc/server-kit';
import { asPrinted, cumulativeName, DASHES, issueName, overlaps, serialNumberProblem } from '../../contract';
import type { IssuePlace, PlannedIssue, YearPlan, YearRequest } from '../../contract';
import { clashOf } from './cumulative';
import type { IssueRow } from './tables';

const PER_YEAR: Partial<Record<string, number>> = {
  monthly: 12,
  semimonthly: 24,
  bimonthly: 6,
  quarterly: 4,
};

const lastOf = ({ issue, lastIssue }: IssuePlace): number => lastIssue ?? issue;

function readCombined(typed: string, year: number, count: number): IssuePlace[] {
  const text = typed
    .normalize('NFKC')
    .replace(DASHES, '-')
    .replace(/\s*[-~至到]\s*/g, '-');
  const places: IssuePlace[] = [];
  for (const part of text.split(/[\s,、;]+/).filter(Boolean)) {
    const [, first, last] = /^第?(\d+)[-/](\d+)期?$/.exec(part) ?? [];
    const place = { year, kind: 'regular', issue: Number(first), lastIssue: Number(last) };
    if (!(place.issue >= 1 && place.issue < place.lastIssue && place.lastIssue <= count))
      throw invalidField('combined', `合刊“${part}”应写作“起-止”，如 1-2，且在第 1 到 ${count} 期之间`);
    if (places.some((other) => overlaps(other, place)))
      throw invalidField('combined', `合刊“${part}”与前面的合刊重叠`);
    places.push(place);
  }
  return places;
}

/** Issues are spread evenly over the months. A month's second comes 15 days after its first. */
function dateOf({ year, issue }: IssuePlace, count: number, day: number): string {
  const months = ((issue - 1) * 12) / count;
  const month = Math.floor(months);
  const wanted = count > 12 ? ((day - 1) % 15) + 1 + (months > month ? 15 : 0) : day;
  const monthLength = new Date(Date.UTC(year, month + 1, 0)).getUTCDate();
  return new Date(Date.UTC(year, month, Math.min(wanted, monthLength))).toISOString().slice(0, 10);
}

/** The frequency that best explains the month of the last dated issue. A year's first issue says nothing. */
function usualFrequency(earlier: readonly IssueRow[]): string {
  const last = earlier.findLast(({ issue, issuedOn }) => issue > 1 && issuedOn);
  if (!last) return 'monthly';
  const monthOf = (date: string): number => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7));
  const misfit = (count = 0): number =>
    count < lastOf(last)
      ? Infinity
      : Math.abs(monthOf(dateOf(last, count, 1)) - monthOf(String(last.issuedOn)));
  return Object.keys(PER_YEAR).reduce((best, each) =>
    misfit(PER_YEAR[each]) < misfit(PER_YEAR[best]) ? each : best,
  );
}

/**
 * Whether no issue follows `last` in its year. A journal's frequency may change and is not stored, so the date
 * tells a bimonthly's sixth issue from a monthly's. Without one, the frequency is taken to be `count` a year.
 */
function endsItsYear(last: IssueRow, count: number): boolean {
  const total = lastOf(last);
  if (!last.issuedOn) return total === count;
  const isLate = last.issuedOn >= `${last.year}-10-01` || last.issuedOn >= dateOf(last, total, 1);
  return Object.values(PER_YEAR).includes(total) && isLate;
}

/** The cumulative number of the year's first issue. After a missing or incomplete year, nothing says what it is. */
function countOn(
  year: number,
  count: number,
  regular: readonly IssueRow[],
): { first: number; from: IssueRow } | undefined {
  const numbered = regular.filter((each) => each.cumulative !== null && [year - 1, year].includes(each.year));
  const from = numbered.findLast(({ deletedAt }) => !deletedAt) ?? numbered.at(-1);
  if (!from?.cumulative) return undefined;
  const first = from.cumulative - from.issue + 1;
  if (from.year === year) return { from, first };
  // A binned issue keeps its place, as it may be restored.
  const last = regular.findLast((each) => each.year === from.year) ?? from;
  return endsItsYear(last, count) ? { from, first: first + lastOf(last) } : undefined;
}

function whySkipped(place: IssuePlace, existing: readonly IssueRow[]): string | null {
  const other = existing.find((each) => overlaps(each, place));
  if (!other) return null;
  if (issueName(other) === issueName(place)) return other.deletedAt ? '在回收站中，可以恢复' : '已存在';
  return `与${other.deletedAt ? '回收站中' : '已有'}的${issueName(other)}重叠`;
}

/** `existing` holds all the journal's issues, binned ones too, the earliest first. */
export function planYear(request: YearRequest, existing: readonly IssueRow[]): YearPlan {
  const problem = serialNumberProblem(request);
  if (problem) throw invalidField(...problem);
  const { year, firstCumulative } = request;
  const live = existing.filter(({ deletedAt }) => !deletedAt);
  const earlier = live.filter((each) => each.year <= year && each.kind === 'regular');
  const frequency = request.frequency ?? usualFrequency(earlier);
  const count = PER_YEAR[frequency] ?? 12;
  const combined = readCombined(request.combined ?? '', year, count);
  const stored = existing.filter(({ kind }) => kind === 'regular');
  const counted = firstCumulative ? undefined : countOn(year, count, stored);
  const first = firstCumulative ?? counted?.first;
  const day = request.day ?? Number(earlier.findLast(({ issuedOn }) => issuedOn)?.issuedOn?.slice(8) ?? 1);

  const numbered = (kind: string, length: number): IssuePlace[] =>
    Array.from({ length }, (_, at) => ({ year, kind, issue: at + 1, lastIssue: null }));
  const regular = numbered('regular', count).flatMap((place) => {
    const within = combined.find((each) => overlaps(each, place));
    return within && within.issue !== place.issue ? [] : (within ?? place);
  });
  const issues = [...regular, ...numbered('supplement', request.supplements ?? 0)].map(
    (place): PlannedIssue => {
      const skipped = whySkipped(place, existing);
      const isNew = place.kind === 'regular' && !skipped;
      const cumulative = isNew && first !== undefined ? first + place.issue - 1 : 0;
      return {
        ...place,
        name: issueName(place),
        cumulative: cumulative > 0 ? cumulative : null,
        issuedOn: isNew ? dateOf(place, count, day) : null,
        skipped,
      };
    },
  );
  const clash = clashOf(issues, stored);
  if (clash) throw invalidField('firstCumulative', `${clash}，请核对它，或另填第 1 期的总期号`);
  const skipped = issues.filter((each) => each.skipped).length;
  const carried = (name: 'issn' | 'cn'): string | null | undefined =>
    request[name] ?? (earlier.findLast((each) => each[name]) ?? live.find((each) => each[name]))?.[name];
  return {
    issues,
    frequency,
    created: issues.length - skipped,
    skipped,
    ...asPrinted({ issn: carried('issn'), cn: carried('cn') }),
    continues: counted ? `${issueName(counted.from)}（${cumulativeName(counted.from)}）` : null,
  };
}
