import { useQuery } from '@qmc/shared/host';
import { StageBar } from '@qmc/ui';
import type { ReactNode } from 'react';
import { approvalBatch, selectSignOff } from '../../contract';
import type { Batch } from '../../contract';

/** A batch's way from draft to certificates. The sign-off is on it only where one is asked for, or was given. */
export function BatchStages({
  batch: { status, signedOn },
  needsSignOff,
}: {
  batch: Batch;
  needsSignOff: boolean;
}): ReactNode {
  const signing = signedOn !== null || (needsSignOff && status !== 'issued');
  const labels = ['草稿', '公示中', '公示期满', ...(signing ? ['待签发'] : []), '待发证', '已发证'];
  const options: Record<string, string> = approvalBatch.fields.status.options;
  const label = status === 'finished' && signing && !signedOn ? '待签发' : String(options[status]);
  return (
    <StageBar
      stages={labels.map((each) => ({ label: each }))}
      current={labels.indexOf(label)}
      tone={status === 'issued' ? 'success' : undefined}
    />
  );
}

export function useNeedsSignOff(): boolean {
  return useQuery(selectSignOff, {}, { quiet: true }).data?.required ?? true;
}
