import { canTake, today } from '@qmc/contract';
import { useSession } from '@qmc/shared/host';
import { OnDemand, useRecordDialog, useStepDialog } from '@qmc/ui';
import type { FormGroup, ListScreen, RowAction } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { JOURNALS, magazine, magazineApi, magazineSteps, PUBLISH_MAGAZINES } from '../../contract';
import type { Journal, Magazine } from '../../contract';
import type { IssueTask } from './issue-dialog';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- it returns its module
const loadDialog = () => import(/* webpackChunkName: 'issue-dialog' */ './issue-dialog');

const FORM: FormGroup[] = [
  { fields: ['year', 'kind', 'issue', 'lastIssue', 'cumulative', 'issuedOn', 'issn', 'cn', 'theme'] },
];
const OUTCOMES = {
  publish: '对外接口开启时，任何人都能看到封面和目录，并下载 PDF。发布后要先下架才能修改。',
  withdraw: '网站上不再显示，文件也不能再下载。以后可以重新发布。',
};

interface Actions {
  add: () => void;
  addYear: () => void;
  /** The next thing to do stands first. */
  of: (issue: Magazine) => RowAction[];
  steps: (issues: Magazine[]) => RowAction[];
  element: ReactNode;
}

export function useIssueActions(
  journal: Journal,
  screen: ListScreen<typeof magazine>,
  read: (id: string) => void,
): Actions {
  const publishes = useSession().can(PUBLISH_MAGAZINES);
  const [task, setTask] = useState<IssueTask>();
  const [ask, stepDialog] = useStepDialog(screen.clear);
  const { showAll } = screen;
  const editor = useRecordDialog(magazineApi, FORM, (added) => {
    showAll();
    setTask({ kind: 'pdf', issue: added as Magazine });
  });
  const latest = screen.list.data?.content[0];

  const steps = (issues: Magazine[]): RowAction[] =>
    (['publish', 'withdraw'] as const)
      .filter(
        (verb) => publishes && issues.every((each) => each.fileName && canTake(magazine.steps[verb], each)),
      )
      .map((verb) => {
        const { label } = magazine.steps[verb];
        const request = { type: magazine, operation: magazineSteps[verb], label, outcome: OUTCOMES[verb] };
        const reason = verb === 'withdraw' ? 'optional' : undefined;
        return { label, run: () => ask({ ...request, records: issues, reason }) };
      });
  const of = (issue: Magazine): RowAction[] => {
    const edits: RowAction[] = [
      { label: issue.fileName ? '更换 PDF' : '上传 PDF', run: () => setTask({ kind: 'pdf', issue }) },
      { label: '封面', run: () => setTask({ kind: 'cover', issue }) },
      { label: '目录', run: () => setTask({ kind: 'contents', issue }) },
      { label: '编辑', run: () => editor.edit(issue) },
    ];
    return [
      ...(issue.fileName ? [{ label: '阅读', run: () => read(issue.id) }] : []),
      ...steps([issue]),
      ...(issue.allowed.update ? edits : []),
    ];
  };

  return {
    add() {
      const carried = { issn: latest?.issn ?? undefined, cn: latest?.cn ?? undefined };
      editor.add(
        { journal, year: Number(today().slice(0, 4)), kind: 'regular', ...carried },
        JOURNALS[journal],
      );
    },
    addYear: () => setTask({ kind: 'year', journal, latestYear: latest?.year, onCreated: showAll }),
    of,
    steps,
    element: (
      <>
        {editor.element}
        {stepDialog}
        {task && (
          <OnDemand load={loadDialog} onFailed={() => setTask(undefined)}>
            {({ IssueDialog }) => <IssueDialog task={task} onClose={() => setTask(undefined)} />}
          </OnDemand>
        )}
      </>
    ),
  };
}
