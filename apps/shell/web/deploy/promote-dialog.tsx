import type { Caller } from '@qmc/shared/host';
import { FormDialog } from '@qmc/ui';
import type { ReactNode } from 'react';
import { promoteRelease } from '../../contract/release-operations';
import { FromTo } from './from-to';
import { ReasonField } from './reason-field';
import type { WithReason } from './reason-field';
import type { TaskProps } from './task';
import { useVerdict } from './verdict';

export function PromoteDialog({ remote, version, onClose }: TaskProps): ReactNode {
  const { blocked, verdict } = useVerdict(remote.remote, version, 'promote');
  const submit = async ({ reason }: WithReason, call: Caller): Promise<string> => {
    const input = { remote: remote.remote, version, from: remote.live ?? undefined, reason };
    await call(promoteRelease, input);
    return `“${remote.label}”已上线 ${version}`;
  };
  return (
    <FormDialog
      title={`上线“${remote.label}”`}
      okText="确认上线"
      disabled={blocked}
      onSubmit={submit}
      onClose={onClose}
    >
      <FromTo remote={remote} to={version} verb="换到" />
      {verdict}
      <ReasonField />
    </FormDialog>
  );
}
