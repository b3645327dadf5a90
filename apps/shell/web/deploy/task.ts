import type { RemoteView } from './use-remotes';

/** A dialog about one remote. `remote` is as it was shown when the dialog opened. */
export type Task =
  | { kind: 'rollback'; remote: RemoteView; version?: string }
  | {
      kind: 'promote' | 'canary' | 'end-canary' | 'preview' | 'failures';
      remote: RemoteView;
      version: string;
    };

export interface RemoteProps {
  remote: RemoteView;
  onTask: (task: Task) => void;
}

export interface TaskProps {
  remote: RemoteView;
  version: string;
  onClose: () => void;
}
