import { formatMinute } from '@qmc/contract';
import { useSession } from '@qmc/shared/host';
import { Callout, RowActions } from '@qmc/ui';
import type { ReactNode } from 'react';
import { RELEASE_EVENTS, RELEASE_PERMISSIONS } from '../../contract/releases';
import { FailedUsers } from './failures-dialog';
import { PreviewPages, useEndPreview } from './preview-dialog';
import type { RemoteProps } from './task';
import { releaseIn } from './use-remotes';
import { Findings } from './verdict';
import { isAutomatic, labelIn, versionsOf } from './wording';

interface NoticeProps {
  tone?: 'error' | 'warning';
  title: string;
  children: ReactNode;
}

function Notice({ tone, title, children }: NoticeProps): ReactNode {
  return (
    <Callout type={tone ?? 'info'} style={{ margin: '4px 0 0', paddingBlock: 3 }}>
      <div className="deploy-notice">
        <strong>{title}</strong>
        {children}
      </div>
    </Callout>
  );
}

function CanaryNotice({ remote, onTask }: RemoteProps): ReactNode {
  const promotes = useSession().can(RELEASE_PERMISSIONS.promote.code);
  const release = releaseIn(remote, remote.canary?.version);
  if (!remote.canary || !release) return null;
  const { version, roleIds, percent, watchUntil } = remote.canary;
  const audience = [
    ...remote.roles.filter(({ id }) => roleIds.includes(id)).map(({ name }) => name),
    ...(percent > 0 ? [`${percent}% 的用户`] : []),
  ];
  return (
    <Notice title="灰度中" tone={release.failingUsers + release.problems.length > 0 ? 'warning' : undefined}>
      <div>
        {version} · {audience.join('、') || '所选角色已删除'} · {release.users} 人在用
        {watchUntil && ` · 观察至 ${formatMinute(watchUntil).slice(5)}`}{' '}
        <FailedUsers remote={remote} release={release} onTask={onTask} />
        <Findings findings={release.problems} />
      </div>
      {promotes && (
        <RowActions
          of={version}
          actions={[
            { label: '调整范围', run: () => onTask({ kind: 'canary', remote, version }) },
            { label: '全量上线', run: () => onTask({ kind: 'promote', remote, version }) },
            { label: '结束灰度', danger: true, run: () => onTask({ kind: 'end-canary', remote, version }) },
          ]}
        />
      )}
    </Notice>
  );
}

/** What is out of the ordinary about a remote, worst first. */
export function RemoteNotices({ remote, onTask }: RemoteProps): ReactNode {
  const promotes = useSession().can(RELEASE_PERMISSIONS.promote.code);
  const endPreview = useEndPreview(remote.remote);
  const problems = releaseIn(remote, remote.live)?.problems ?? [];
  const { previewing, offered, lastChange: latest } = remote;
  return (
    <>
      {problems.length > 0 && (
        <Notice tone="error" title="线上版本未通过检查">
          <div>
            {remote.standIn && `用户已改用 ${remote.standIn}，服务器支持线上版本后会自动换回。`}
            <Findings findings={problems} />
          </div>
        </Notice>
      )}
      {latest && isAutomatic(latest) && (
        <Notice tone="warning" title={`已${labelIn(RELEASE_EVENTS, latest.kind)}`}>
          <div>
            {formatMinute(latest.at)} · {versionsOf(latest)} · {latest.detail}
          </div>
        </Notice>
      )}
      <CanaryNotice remote={remote} onTask={onTask} />
      {previewing && (
        <Notice title="本浏览器在预览">
          <div>
            {previewing} · <PreviewPages remote={remote} version={previewing} />
          </div>
          <RowActions of={previewing} actions={[{ label: '结束预览', run: endPreview }]} />
        </Notice>
      )}
      {offered && offered !== remote.canary?.version && (
        <Notice title="程序自带新版本">
          <div>{offered} 没有自动上线，因为线上版本是指定的或回滚得来的。</div>
          {promotes && (
            <RowActions
              of={`程序自带的 ${offered}`}
              actions={[{ label: '上线', run: () => onTask({ kind: 'promote', remote, version: offered }) }]}
            />
          )}
        </Notice>
      )}
    </>
  );
}
