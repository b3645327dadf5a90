import { issueName } from '../../contract';
import type { IssuePlace } from '../../contract';

type Numbered = IssuePlace & { cumulative: number | null };

function numbersOf({ cumulative, issue, lastIssue }: Numbered): number[] {
  return cumulative
    ? Array.from({ length: (lastIssue ?? issue) - issue + 1 }, (_, at) => cumulative + at)
    : [];
}

/** Why the first of `issues` to repeat a stored issue's cumulative number cannot have it. */
export function clashOf(
  issues: readonly Numbered[],
  existing: readonly (Numbered & { deletedAt: string | null })[],
): string | undefined {
  const holders = new Map(
    existing.flatMap((each) => numbersOf(each).map((number) => [number, each] as const)),
  );
  const number = issues.flatMap(numbersOf).find((each) => holders.has(each)) ?? 0;
  const holder = holders.get(number);
  return holder && `总第${number}期已是${holder.deletedAt ? '回收站中的' : ''}${issueName(holder)}的总期号`;
}
