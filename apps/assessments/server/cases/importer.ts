import { splitIds } from '@qmc/contract';
import type { FieldProblem, FieldValue } from '@qmc/contract';
import type { Importer } from '@qmc/records/server';
import type { Context } from '@qmc/server-kit';
import { assessment, OPEN } from '../../contract';
import type { Assessment } from '../../contract';
import { loadProblems } from './application';
import { judge } from './team';

const WITHOUT_TEAM = ['applied', 'returned', 'accepted'];

async function problemOfTeam(context: Context, record: Assessment): Promise<FieldProblem | undefined> {
  const { status, leaderId, teamIds, visitFrom, visitTo } = record;
  if (WITHOUT_TEAM.includes(status)) return undefined;
  if (!leaderId || !visitFrom)
    return {
      field: 'status',
      message: '这个阶段须有系统中已登记的评估组长和现场开始日；请补上，或把阶段填为“待组队”',
    };
  const team = await judge(context, record, splitIds(teamIds), [visitFrom, visitTo ?? visitFrom]);
  const causes = team.flatMap(({ value, label, obstacle: asMember, obstacleToLeading }) => {
    const cause = value === leaderId ? obstacleToLeading : asMember;
    return cause ? `${label}：${cause}` : [];
  });
  return causes.length > 0 ? { field: 'leaderId', message: causes.join('；') } : undefined;
}

/** A case that is over is history. One that is open will lead to a certificate, so it is checked as if it were entered. */
export const caseImporter: Importer = {
  type: assessment,
  defaults: ({ visitFrom }): Record<string, FieldValue> => (visitFrom ? { visitTo: visitFrom } : {}),
  loadCheck: (context) =>
    Promise.resolve(async (rows) => {
      const cases = rows.map((row) => ({ id: '', labels: {}, ...row }) as unknown as Assessment);
      const problemOf = await loadProblems(
        context,
        cases.filter(({ status }) => OPEN.includes(status)),
      );
      const checked = [];
      for (const each of cases)
        checked.push(
          OPEN.includes(each.status)
            ? { problem: problemOf(each) ?? (await problemOfTeam(context, each)) }
            : {},
        );
      return checked;
    }),
};
