import { nameOf } from '@qmc/records/contract';
import type { Attempt, Derivation, RecordGuard } from '@qmc/records/server';
import { invalidField, Refusal } from '@qmc/server-kit';
import { asPrinted, issueName, JOURNALS, magazine, overlaps, serialNumberProblem } from '../../contract';
import type { Journal } from '../../contract';
import { clashOf } from './cumulative';
import { magazineTables } from './tables';
import type { IssueRow } from './tables';

export const magazineDerivation: Derivation = {
  type: magazine,
  load: () =>
    Promise.resolve((after) => {
      const issue = after as unknown as IssueRow;
      return { title: `${JOURNALS[issue.journal as Journal]} ${issueName(issue)}`, ...asPrinted(issue) };
    }),
};

/** What the public sees is what a reviewer published. */
function refusalOfState({ before, after, action }: Attempt): Refusal | undefined {
  if (before?.status === 'published' && action !== 'withdraw')
    return new Refusal(409, `${nameOf(magazine, before)}已发布，请先下架再修改或删除`);
  if (after.status === 'published' && !after.fileName)
    return new Refusal(409, `${nameOf(magazine, after)}还没有 PDF，请先上传再发布`);
  return undefined;
}

function refusalOfFields(issue: IssueRow): Refusal | undefined {
  if (issue.lastIssue && issue.kind === 'supplement') return invalidField('lastIssue', '增刊不能是合刊');
  if (issue.lastIssue && issue.lastIssue <= issue.issue)
    return invalidField('lastIssue', '合刊的末期应大于期号；不是合刊则不填');
  const problem = serialNumberProblem(issue);
  return problem && invalidField(...problem);
}

export const magazineGuard: RecordGuard = {
  type: magazine,
  lock: magazine.name,
  async load(context) {
    const all = await magazineTables(context)
      .selectFrom('qualityMagazine')
      .select(['id', 'journal', 'year', 'kind', 'issue', 'lastIssue', 'cumulative', 'deletedAt'])
      .execute();
    const refusalOfOverlap = (issue: IssueRow): Refusal | undefined => {
      const other = all.find(
        (each) => each.id !== issue.id && each.journal === issue.journal && overlaps(each, issue),
      );
      if (!other) return undefined;
      const advice = other.deletedAt ? '，请先从回收站恢复它，再修改它的期号' : '';
      return invalidField(
        'issue',
        `期号与${other.deletedAt ? '已删除的' : ''}${issueName(other)}重叠${advice}`,
      );
    };
    const refusalOfNumber = ({ before, after }: Attempt): Refusal | undefined => {
      // Issues that share a number already can still be edited, and mended.
      if (['cumulative', 'issue', 'lastIssue'].every((name) => before?.[name] === after[name]))
        return undefined;
      const issue = after as unknown as IssueRow;
      const clash = clashOf(
        [issue],
        all.filter(({ id, journal }) => id !== issue.id && journal === issue.journal),
      );
      return clash ? invalidField('cumulative', clash) : undefined;
    };
    return (attempt) => {
      const issue = attempt.after as unknown as IssueRow;
      return (
        refusalOfState(attempt) ??
        refusalOfFields(issue) ??
        refusalOfOverlap(issue) ??
        refusalOfNumber(attempt)
      );
    };
  },
};
