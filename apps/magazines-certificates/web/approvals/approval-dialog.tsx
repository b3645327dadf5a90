import type { ReactNode } from 'react';
import type { approvalBatch, Batch, Entry, EntryVerb, Objection } from '../../contract';
import { CorrectionDialog } from './correction-dialog';
import { EntryDialog } from './entry-dialog';
import type { DialogProps } from './entry-field';
import { IssueBatchDialog } from './issue-batch-dialog';
import { ObjectionsDialog } from './objections-dialog';
import { PublicityDialog } from './publicity-dialog';

export type BatchTask = keyof typeof approvalBatch.steps | 'enter' | 'objections';
export type Task = { verb: BatchTask; batch: Batch; entry?: Entry } | { verb: EntryVerb; entries: Entry[] };

type Props = DialogProps & { task: Task; onEditObjection: (record: Objection) => void };

export function ApprovalDialog({ task, onEditObjection, ...props }: Props): ReactNode {
  if ('entries' in task) return <CorrectionDialog {...props} {...task} />;
  const { verb, batch, entry } = task;
  if (verb === 'enter') return <EntryDialog {...props} batch={batch} entry={entry} />;
  if (verb === 'objections') return <ObjectionsDialog {...props} batch={batch} onEdit={onEditObjection} />;
  if (verb === 'issue') return <IssueBatchDialog {...props} batch={batch} />;
  return <PublicityDialog {...props} verb={verb} batch={batch} />;
}
