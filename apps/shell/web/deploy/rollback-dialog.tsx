import { formatMinute } from '@qmc/contract';
import type { Caller } from '@qmc/shared/host';
import { Callout, FormDialog } from '@qmc/ui';
import { Button, Form, Select } from 'antd';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { rollBackRelease } from '../../contract/release-operations';
import { SECOND_ROLLBACK_MINUTES } from '../../contract/releases';
import type { ReleaseEvent } from '../../contract/releases';
import { FromTo } from './from-to';
import { ReasonField } from './reason-field';
import type { WithReason } from './reason-field';
import type { RemoteProps } from './task';
import type { RemoteView } from './use-remotes';
import { useVerdict } from './verdict';
import { isAutomatic, standingOf, versionsOf } from './wording';

/** The rollback that made the live release live, if nothing has changed since. */
function latestRollback({ lastChange }: RemoteView): ReleaseEvent | undefined {
  return lastChange?.kind.endsWith('rollback') ? lastChange : undefined;
}

function suggestedTarget(remote: RemoteView): string | undefined {
  const since = Date.now() - Date.parse(latestRollback(remote)?.at ?? '');
  return since < SECOND_ROLLBACK_MINUTES * 60_000
    ? undefined
    : (remote.fallback ?? remote.lastGood ?? undefined);
}

/** The two cases in which the alarm is not about the live release. */
function SecondThoughts({ remote, onTask }: RemoteProps): ReactNode {
  const { canary } = remote;
  const earlier = latestRollback(remote);
  if (canary) {
    const end = (): void => onTask({ kind: 'end-canary', remote, version: canary.version });
    const title = `如果只是灰度中的 ${canary.version} 有问题，结束灰度就够了，其他用户不受影响。`;
    return (
      <Callout type="warning" action={<Button onClick={end}>结束灰度</Button>}>
        {title}
      </Callout>
    );
  }
  if (!earlier) return null;
  const who = isAutomatic(earlier) ? '系统已自动' : `${earlier.actorLogin} 已`;
  const title = `${who}于 ${formatMinute(earlier.at)} 回滚（${versionsOf(earlier)}）。只有 ${earlier.version} 也有问题时，才需要再往前回滚。`;
  return <Callout type="warning">{title}</Callout>;
}

export function RollbackDialog({
  remote,
  version,
  onTask,
  onClose,
}: RemoteProps & { version?: string; onClose: () => void }): ReactNode {
  const id = useId();
  const [to, setTo] = useState(() => version ?? suggestedTarget(remote));
  const { blocked, verdict } = useVerdict(remote.remote, to, 'rollback');
  const options = remote.releases
    .filter((each) => each.version !== remote.live && !each.pruned)
    .map((each) => ({
      value: each.version,
      label: `${each.version}（${standingOf(each)}，${formatMinute(each.publishedAt)}）`,
    }));
  const submit = async ({ reason }: WithReason, call: Caller): Promise<string> => {
    const input = { remote: remote.remote, to, from: remote.live ?? undefined, reason };
    const move = await call(rollBackRelease, input);
    return `“${remote.label}”已回滚到 ${move.version}`;
  };
  return (
    <FormDialog
      title={`回滚“${remote.label}”`}
      okText="确认回滚"
      danger
      disabled={blocked}
      onSubmit={submit}
      onClose={onClose}
    >
      <SecondThoughts remote={remote} onTask={onTask} />
      {to ? (
        <FromTo remote={remote} to={to} verb="回滚到" />
      ) : (
        <p>
          线上是 <strong>{remote.live}</strong>。请选择要回滚到的版本。
        </p>
      )}
      <Form.Item label="目标版本" htmlFor={id}>
        <Select id={id} value={to} options={options} placeholder="请选择" onChange={setTo} />
      </Form.Item>
      {verdict}
      <ReasonField />
    </FormDialog>
  );
}
