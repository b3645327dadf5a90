import { RESULTS } from './assessment';

export type Result = keyof typeof RESULTS;

export const VOTES = { ...RESULTS, recused: '回避' } as const;

export type Vote = keyof typeof VOTES;

/** The most favourable first. */
const ORDER = Object.keys(RESULTS) as Result[];

/**
 * The most favourable result that enough of the votes reach. A vote for one result also counts for each less
 * favourable one, and whoever is recused is not counted at all.
 */
export function resultOfVotes(votes: readonly Vote[], majority: string | null): Result {
  const cast = votes.filter((vote) => vote !== 'recused');
  const carries = (count: number): boolean => {
    if (majority === 'half') return 2 * count > cast.length;
    return count > 0 && (majority === 'all' ? count === cast.length : 3 * count >= 2 * cast.length);
  };
  return ORDER.find((result) => carries(cast.filter((vote) => !isBetter(result, vote)).length)) ?? 'failed';
}

export function isBetter(result: Result, other: Result): boolean {
  return ORDER.indexOf(result) < ORDER.indexOf(other);
}

/** As 通过 2，整改 1，回避 1. */
export function tallyOf(votes: readonly (Vote | null)[]): string {
  return Object.entries(VOTES)
    .flatMap(([vote, label]) => {
      const count = votes.filter((each) => each === vote).length;
      return count > 0 ? `${label} ${count}` : [];
    })
    .join('，');
}

export function resultInWords({ result, level }: { result: Result | null; level: string | null }): string {
  if (result === 'lowered' && level) return `降为${level}通过`;
  return result ? RESULTS[result] : '未定';
}
