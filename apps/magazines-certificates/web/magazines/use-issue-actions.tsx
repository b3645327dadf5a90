import { today } from '@qmc/contract';
import { useActions, useRecordDialog } from '@qmc/records/web';
import type { FormGroup, ListScreen } from '@qmc/records/web';
import { onDemand, useDialog } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import type { ReactNode } from 'react';
import { JOURNALS, magazineApi } from '../../contract';
import type { Journal, Magazine, magazine } from '../../contract';
import type { IssueTask } from './issue-dialog';

const IssueDialog = onDemand(() => import('./issue-dialog'), 'IssueDialog');

const FORM: FormGroup[] = [
  { fields: ['year', 'kind', 'issue', 'lastIssue', 'cumulative', 'issuedOn', 'issn', 'cn', 'theme'] },
];
interface IssueActions {
  add: () => void;
  addYear: () => void;
  /** The next thing to do stands first. */
  of: (issue: Magazine) => RowAction[];
  declared: (issues: Magazine[]) => RowAction[];
  element: ReactNode;
}

export function useIssueActions(
  journal: Journal,
  screen: ListScreen<typeof magazine>,
  read: (id: string) => void,
): IssueActions {
  const dialog = useDialog(IssueDialog);
  const start = (task: IssueTask): void => dialog.open({ task });
  const actions = useActions(magazineApi, screen.clear);
  const { showAll } = screen;
  const editor = useRecordDialog(magazineApi, FORM, (added) => {
    showAll();
    start({ kind: 'pdf', issue: added as Magazine });
  });
  const latest = screen.list.data?.content[0];

  const of = (issue: Magazine): RowAction[] => {
    const edits: RowAction[] = [
      { label: issue.fileName ? '更换 PDF' : '上传 PDF', run: () => start({ kind: 'pdf', issue }) },
      { label: '封面', run: () => start({ kind: 'cover', issue }) },
      { label: '目录', run: () => start({ kind: 'contents', issue }) },
      { label: '编辑', run: () => editor.edit(issue) },
    ];
    return [
      ...(issue.fileName ? [{ label: '阅读', run: () => read(issue.id) }] : []),
      ...actions.of([issue]),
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
    addYear: () => start({ kind: 'year', journal, latestYear: latest?.year, onCreated: showAll }),
    of,
    declared: actions.of,
    element: (
      <>
        {editor.element}
        {actions.element}
        {dialog.element}
      </>
    ),
  };
}
