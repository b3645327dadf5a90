import type { ReactNode } from 'react';
import { CanaryDialog, EndCanaryDialog } from './canary-dialogs';
import { FailuresDialog } from './failures-dialog';
import { PreviewDialog } from './preview-dialog';
import { PromoteDialog } from './promote-dialog';
import { RollbackDialog } from './rollback-dialog';
import type { Task } from './task';

interface Props {
  task: Task;
  onTask: (task: Task) => void;
  onClose: () => void;
}

export function TaskDialog({ task, onTask, onClose }: Props): ReactNode {
  switch (task.kind) {
    case 'rollback':
      return <RollbackDialog {...task} onTask={onTask} onClose={onClose} />;
    case 'promote':
      return <PromoteDialog {...task} onClose={onClose} />;
    case 'canary':
      return <CanaryDialog {...task} onClose={onClose} />;
    case 'end-canary':
      return <EndCanaryDialog {...task} onClose={onClose} />;
    case 'preview':
      return <PreviewDialog {...task} onClose={onClose} />;
    case 'failures':
      return <FailuresDialog {...task} onClose={onClose} />;
  }
}
