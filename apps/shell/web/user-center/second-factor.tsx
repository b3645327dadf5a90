import { formatMinute } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { Callout, Facts, LoadFailed, Toned } from '@qmc/ui';
import type { FactLine } from '@qmc/ui';
import { Button, Flex } from 'antd';
import type { ButtonProps } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { loadSecondFactor } from '../../contract/second-factor';
import { SecondFactorDialog, TASKS } from './second-factor-dialog';
import type { Task } from './second-factor-dialog';

const FEW_CODES = 2;

export function SecondFactor(): ReactNode {
  const { data, error, refetch } = useQuery(loadSecondFactor, {}, { quiet: true });
  const [task, setTask] = useState<Task>();
  const row = (fact: ReactNode, wanted: Task, props?: ButtonProps): ReactNode => (
    <Flex gap={12} wrap align="baseline">
      <span style={{ minWidth: 200 }}>{fact}</span>
      <Button {...props} onClick={() => setTask(wanted)}>
        {TASKS[wanted].title}
      </Button>
    </Flex>
  );
  const factsOf = ({
    enabledAt,
    required,
    recoveryCodesLeft: left,
  }: NonNullable<typeof data>): FactLine[] => {
    const state = `${enabledAt ? '已启用' : '未启用'}${required ? '，您的角色要求启用' : ''}`;
    if (!enabledAt) return [['状态', row(<Toned tone="error">{state}</Toned>, 'enrol', { type: 'primary' })]];
    return [
      ['状态', row(<Toned tone="success">{state}</Toned>, 'off', { danger: true, disabled: required })],
      ['验证器', row(`绑定于 ${formatMinute(enabledAt)}`, 'replace')],
      ['恢复码', row(`还剩 ${left} 个${left <= FEW_CODES ? '，请重新生成' : ''}`, 'codes')],
    ];
  };
  return (
    <section className="surface" aria-label="两步验证">
      <div className="card-heading">
        <p>登录时除了密码，还要输入手机上的动态验证码。即使密码泄露，别人也登录不了。</p>
      </div>
      {error && <LoadFailed what="两步验证" cause={error.msg} onRetry={refetch} />}
      {!data && !error && <p>正在加载…</p>}
      {data?.keyLost && (
        <Callout type="error" flush>
          服务器的加密密钥已丢失或更换，您的验证器不能再用。恢复码仍然有效。请点“更换验证器”重新绑定。
        </Callout>
      )}
      {data && <Facts facts={factsOf(data)} />}
      {task && data && (
        <SecondFactorDialog
          task={task}
          needsPassword={data.needsPassword}
          onClose={() => setTask(undefined)}
        />
      )}
    </section>
  );
}
