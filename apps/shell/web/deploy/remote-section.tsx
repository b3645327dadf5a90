import { DownOutlined, UpOutlined } from '@ant-design/icons';
import { formatMinute } from '@qmc/contract';
import type { Tone } from '@qmc/contract';
import { useSession } from '@qmc/shared/host';
import { Muted, Toned } from '@qmc/ui';
import { Button } from 'antd';
import { useEffect, useId, useRef } from 'react';
import type { ReactNode } from 'react';
import { RELEASE_PERMISSIONS } from '../../contract/releases';
import { FailedUsers } from './failures-dialog';
import { ReleaseTable } from './release-table';
import { RemoteNotices } from './remote-notices';
import type { RemoteProps } from './task';
import { releaseIn } from './use-remotes';
import type { RemoteView } from './use-remotes';
import { authorOf } from './wording';

interface Props extends RemoteProps {
  open: boolean;
  onToggle: () => void;
}

function healthOf(remote: RemoteView): [tone: Tone, word: string] {
  const live = releaseIn(remote, remote.live);
  const canary = releaseIn(remote, remote.canary?.version);
  if (!live) return ['default', '未上线'];
  if (live.problems.length > 0) return ['error', '未通过检查'];
  if (live.failingUsers > 0) return ['error', '有故障'];
  if (canary && canary.failingUsers + canary.problems.length > 0) return ['warning', '灰度有故障'];
  return ['success', '正常'];
}

export function RemoteSection({ remote, open, onToggle, onTask }: Props): ReactNode {
  const id = useId();
  const { can } = useSession();
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (open) section.current?.scrollIntoView({ block: 'nearest' });
  }, [open]);

  const live = releaseIn(remote, remote.live);
  const [tone, word] = healthOf(remote);
  const waiting = remote.releases.filter(
    (each) => !each.wasLive && !each.canary && !each.pruned && each.publishedAt > (live?.publishedAt ?? ''),
  ).length;
  const hasOther = remote.releases.some((each) => each !== live && !each.pruned);
  return (
    <section ref={section} data-deploy={remote.remote} aria-labelledby={id}>
      <div className="deploy-summary">
        <div>
          <h2 id={id}>{remote.label}</h2>
          {remote.label !== remote.remote && <small>{remote.remote}</small>}
        </div>
        <div>
          <Toned tone={tone}>
            {tone === 'error' ? <strong className="deploy-wrong">{word}</strong> : word}
          </Toned>
          {remote.watchUntil && (
            <small>
              自动回滚观察至{' '}
              <time style={{ whiteSpace: 'nowrap' }}>{formatMinute(remote.watchUntil).slice(5)}</time>
            </small>
          )}
        </div>
        <div>
          {live ? (
            <>
              <Muted>线上</Muted> <strong data-live>{live.version}</strong>
              {waiting > 0 && <Muted> · {waiting} 个新版本待上线</Muted>}
              <small>
                {authorOf(live)} · {formatMinute(live.publishedAt)}
              </small>
            </>
          ) : (
            <Muted>在“详情”中选一个版本上线</Muted>
          )}
        </div>
        <div>
          {live && <div>{live.users} 人在用</div>}
          {live && <FailedUsers remote={remote} release={live} onTask={onTask} />}
        </div>
        <div className="deploy-buttons">
          {live && can(RELEASE_PERMISSIONS.promote.code) && (
            <Button
              danger
              disabled={!hasOther}
              title={hasOther ? undefined : '没有其他版本可以回滚'}
              aria-describedby={id}
              onClick={() => onTask({ kind: 'rollback', remote })}
            >
              回滚
            </Button>
          )}
          <Button
            type="text"
            icon={open ? <UpOutlined aria-hidden /> : <DownOutlined aria-hidden />}
            iconPlacement="end"
            aria-expanded={open}
            aria-describedby={id}
            onClick={onToggle}
          >
            详情
          </Button>
        </div>
      </div>
      <RemoteNotices remote={remote} onTask={onTask} />
      {open && <ReleaseTable remote={remote} onTask={onTask} />}
    </section>
  );
}
