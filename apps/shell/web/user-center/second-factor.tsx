import { formatMinute } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { Callout, LoadFailed, Toned } from '@qmc/ui';
import { Button } from 'antd';
import type { ButtonProps } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { loadSecondFactor } from '../../contract/second-factor';
import { SecondFactorDialog, TASKS } from './second-factor-dialog';
import type { Task } from './second-factor-dialog';

const FEW_CODES = 2;

interface RowProps {
  name: string;
  action: ReactNode;
  children: ReactNode;
}

function Row({ name, action, children }: RowProps): ReactNode {
  return (
    <li>
      <strong>{name}</strong>
      <span>{children}</span>
      {action}
    </li>
  );
}

export function SecondFactor(): ReactNode {
  const { data, error, refetch } = useQuery(loadSecondFactor, {}, { quiet: true });
  const [task, setTask] = useState<Task>();
  const start = (wanted: Task, props?: ButtonProps): ReactNode => (
    <Button {...props} onClick={() => setTask(wanted)}>
      {TASKS[wanted].title}
    </Button>
  );
  return (
    <section className="surface" aria-label="两步验证">
      <div className="part-heading">
        <p>登录时除了密码，还要输入手机上的动态验证码。即使密码泄露，别人也登录不了。</p>
      </div>
      {error && <LoadFailed what="两步验证" cause={error.msg} onRetry={refetch} />}
      {!data && !error && <p>正在加载…</p>}
      {data?.keyLost && (
        <Callout type="error" flush>
          服务器的加密密钥已丢失或更换，您的验证器不能再用。恢复码仍然有效。请点“更换验证器”重新绑定。
        </Callout>
      )}
      {data && (
        <ul className="factor-rows">
          <Row
            name="状态"
            action={
              data.enabledAt
                ? start('off', { danger: true, disabled: data.required })
                : start('enrol', { type: 'primary' })
            }
          >
            <Toned tone={data.enabledAt ? 'success' : 'error'}>{data.enabledAt ? '已启用' : '未启用'}</Toned>
            {data.required && '，您的角色要求启用'}
          </Row>
          {data.enabledAt && (
            <>
              <Row name="验证器" action={start('replace')}>
                绑定于 {formatMinute(data.enabledAt)}
              </Row>
              <Row name="恢复码" action={start('codes')}>
                还剩 {data.recoveryCodesLeft} 个{data.recoveryCodesLeft <= FEW_CODES && '，请重新生成'}
              </Row>
            </>
          )}
        </ul>
      )}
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
