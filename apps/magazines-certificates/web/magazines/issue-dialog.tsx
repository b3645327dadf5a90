import type { ReactNode } from 'react';
import type { Magazine } from '../../contract';
import { ContentsDialog } from './contents-dialog';
import { CoverDialog } from './cover-dialog';
import { PdfDialog } from './pdf-dialog';
import { YearDialog } from './year-dialog';
import type { YearTask } from './year-dialog';

const DIALOGS = { pdf: PdfDialog, cover: CoverDialog, contents: ContentsDialog };

export type IssueTask = { kind: keyof typeof DIALOGS; issue: Magazine } | ({ kind: 'year' } & YearTask);

export function IssueDialog({ task, onClose }: { task: IssueTask; onClose: () => void }): ReactNode {
  if (task.kind === 'year') return <YearDialog {...task} onClose={onClose} />;
  const Chosen = DIALOGS[task.kind];
  return <Chosen issue={task.issue} onClose={onClose} />;
}
