import type { Caller } from '@qmc/shared/host';
import { FormDialog, leaveOnTab, WholeNumberItem, wholeNumberOf } from '@qmc/ui';
import { Form, Select } from 'antd';
import type { ReactNode } from 'react';
import { endCanary, startCanary } from '../../contract/release-operations';
import { ReasonField } from './reason-field';
import type { WithReason } from './reason-field';
import type { TaskProps } from './task';
import { useVerdict } from './verdict';

interface Audience {
  roleIds: string[];
  percent: string;
}

export function CanaryDialog({ remote, version, onClose }: TaskProps): ReactNode {
  const { blocked, verdict } = useVerdict(remote.remote, version, 'promote');
  const { canary, roles } = remote;
  const running = canary?.version === version ? canary : undefined;
  const submit = async ({ roleIds, percent }: Audience, call: Caller): Promise<string> => {
    const input = { remote: remote.remote, version, roleIds, percent: wholeNumberOf(percent) };
    await call(startCanary, input);
    return running ? '已调整灰度范围' : `已开始灰度 ${version}`;
  };
  return (
    <FormDialog<Audience>
      title={`灰度“${remote.label}”`}
      okText={running ? '确认调整' : '开始灰度'}
      disabled={blocked}
      initialValues={{
        roleIds: running?.roleIds.filter((id) => roles.some((role) => role.id === id)) ?? [],
        percent: String(running?.percent ?? 0),
      }}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>
        所选角色的用户，加上按比例选出的用户，将使用 <strong>{version}</strong>；其他人仍用 {remote.live}。
        {canary && !running && `${canary.version} 的灰度会同时结束。`}
      </p>
      {verdict}
      <div onKeyDownCapture={leaveOnTab}>
        <Form.Item name="roleIds" label="角色">
          <Select
            mode="multiple"
            autoFocus
            placeholder="可以不选，只按比例"
            showSearch={{ optionFilterProp: 'label' }}
            options={roles.map(({ id, name }) => ({ value: id, label: name }))}
          />
        </Form.Item>
      </div>
      <WholeNumberItem
        name="percent"
        label="用户比例"
        unit="%"
        min={0}
        max={100}
        extra="调高比例时，已在灰度中的用户不变。"
      />
    </FormDialog>
  );
}

export function EndCanaryDialog({ remote, version, onClose }: TaskProps): ReactNode {
  const submit = async ({ reason }: WithReason, call: Caller): Promise<string> => {
    const ended = await call(endCanary, { remote: remote.remote, reason });
    return `已结束 ${ended.version} 的灰度`;
  };
  return (
    <FormDialog
      title={`结束“${remote.label}”的灰度`}
      okText="确认结束"
      danger
      onSubmit={submit}
      onClose={onClose}
    >
      <p>
        灰度中的用户将从 <strong>{version}</strong> 回到 <strong>{remote.live}</strong>。
      </p>
      <ReasonField />
    </FormDialog>
  );
}
