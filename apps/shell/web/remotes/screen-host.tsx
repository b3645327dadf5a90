import { WarningOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { memo, Suspense } from 'react';
import type { ReactNode } from 'react';
import { Problem } from '../errors/problem';
import { ProgressBar } from '../routing/progress-bar';
import { CrashBoundary } from './crash-boundary';
import type { ScreenFailure } from './screen-failure';
import { useScreen } from './use-screen';

const LOADING = (
  <p className="screen-loading" role="status">
    正在加载…
  </p>
);

/** Shows one tab's screen, or which module failed and why. */
export const ScreenHost = memo(function ScreenHost({
  name,
  title,
}: {
  name: string;
  title: string;
}): ReactNode {
  const { remote, release, Screen, failure, retry } = useScreen(name);

  const explain = ({ kind, message }: ScreenFailure): ReactNode => (
    <Problem
      role="alert"
      icon={<WarningOutlined aria-hidden />}
      title={`“${title}”${kind === 'crashed' ? '出错了' : '加载失败'}`}
      text={message}
    >
      <p>
        模块 <code>{remote || '（菜单未指定）'}</code>
        {release && (
          <>
            ，版本 <code>{release.version}</code>
          </>
        )}
        {kind === 'no-screen' && (
          <>
            ，页面 <code>{name}</code>
          </>
        )}
      </p>
      <Button type="primary" onClick={retry}>
        重试
      </Button>
      {kind === 'newer-host' && <Button onClick={() => location.reload()}>刷新页面</Button>}
    </Problem>
  );

  return (
    <>
      <ProgressBar done={Boolean(failure ?? Screen)} />
      {failure && explain(failure)}
      {!failure && !Screen && LOADING}
      {Screen && (
        <CrashBoundary key={release?.version} fallback={explain}>
          <div data-remote={release?.remote} data-release={release?.version}>
            <Suspense fallback={LOADING}>
              <Screen />
            </Suspense>
          </div>
        </CrashBoundary>
      )}
    </>
  );
});
