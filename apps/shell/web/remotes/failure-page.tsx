import { WarningOutlined } from '@ant-design/icons';
import { useSession, useTab } from '@qmc/shared/host';
import { Button } from 'antd';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { DEPLOY_PAGE, deployAddress } from '../../contract/pages';
import { Problem } from '../errors/problem';
import { logScreenFault } from './release-reports';
import type { Fault } from '../releases/screen-failure';
import type { ScreenRunner } from './screen-runner';

interface Props {
  runner: ScreenRunner;
  fault: Fault;
  title: string;
}

/** Which module failed and why, with the id by which the exception log finds it. */
export function FailurePage({ runner, fault, title }: Props): ReactNode {
  const { remote, name } = runner;
  const { release, failure } = fault;
  const { open } = useTab();
  const { can } = useSession();
  const [requestId, setRequestId] = useState<string>();
  useEffect(() => void logScreenFault(remote, fault).then(setRequestId), [remote, fault]);
  const facts = {
    版本: release?.version,
    页面: failure.kind === 'no-screen' ? name : undefined,
    请求编号: requestId,
  };
  return (
    <Problem
      role="alert"
      icon={<WarningOutlined aria-hidden />}
      title={`“${title}”${failure.kind === 'crashed' ? '出错了' : '加载失败'}`}
      text={failure.message}
    >
      <p>
        模块 <code>{remote || '（菜单未指定）'}</code>
        {Object.entries(facts).map(
          ([label, value]) =>
            value && (
              <span key={label}>
                ，{label} <code>{value}</code>
              </span>
            ),
        )}
      </p>
      <Button type="primary" onClick={runner.retry}>
        重试
      </Button>
      {fault.late && runner.hasFallback() && <Button onClick={runner.fallBack}>改用上一个可用版本</Button>}
      {['newer-host', 'shell'].includes(failure.kind) && (
        <Button onClick={() => location.reload()}>刷新页面</Button>
      )}
      {release && failure.kind !== 'shell' && can(DEPLOY_PAGE.permission) && (
        <Button onClick={() => open(deployAddress(remote))}>前往{DEPLOY_PAGE.title}</Button>
      )}
    </Problem>
  );
}
