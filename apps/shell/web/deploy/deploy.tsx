import { useSession } from '@qmc/shared/host';
import { Callout, LinkButton, LoadFailed, Muted, Nothing, useParameter, Waiting } from '@qmc/ui';
import { Button } from 'antd';
import { createElement, useState } from 'react';
import type { ReactNode } from 'react';
import { RELEASE_PERMISSIONS } from '../../contract/releases';
import { CanaryDialog, EndCanaryDialog } from './canary-dialogs';
import { FailuresDialog } from './failures-dialog';
import { History } from './history';
import { LinkedPreview, PreviewDialog } from './preview-dialog';
import { PromoteDialog } from './promote-dialog';
import { PruneDialog } from './prune-dialog';
import { RemoteSection } from './remote-section';
import { RollbackDialog } from './rollback-dialog';
import { Servers } from './servers';
import type { Task } from './task';
import { UploadDialog } from './upload-dialog';
import { useRemotes } from './use-remotes';
import { WatchDialog } from './watch-dialog';
import './deploy.css';

const DIALOGS = {
  promote: PromoteDialog,
  canary: CanaryDialog,
  'end-canary': EndCanaryDialog,
  preview: PreviewDialog,
  failures: FailuresDialog,
};

export function Deploy(): ReactNode {
  const { can } = useSession();
  const { overview, error, refetch } = useRemotes();
  const [wanted, setWanted] = useParameter('remote');
  const [task, setTask] = useState<Task>();
  const [tool, setTool] = useState<'upload' | 'prune' | 'watch'>();
  const closeTool = (): void => setTool(undefined);

  const closeTask = (): void => setTask(undefined);
  const failed = error && <LoadFailed what="模块版本" cause={error.msg} onRetry={refetch} />;
  if (!overview) return failed ?? <Waiting />;

  const { remotes, watch } = overview;
  const opened = remotes.find(({ remote }) => remote === wanted);
  const manages = can(RELEASE_PERMISSIONS.manage.code);
  return (
    <div className="deploy">
      <div className="surface">
        <div className="card-heading">
          <p>
            <Muted>
              自动回滚：
              {watch.minutes > 0
                ? `上线后 ${watch.minutes} 分钟内有 ${watch.users} 人遇到故障即回滚`
                : '已关闭'}
            </Muted>{' '}
            {manages && (
              <LinkButton aria-label="设置自动回滚" onClick={() => setTool('watch')}>
                设置
              </LinkButton>
            )}
          </p>
          {manages && <Button onClick={() => setTool('prune')}>清理旧版本</Button>}
          {can(RELEASE_PERMISSIONS.publish.code) && (
            <Button type="primary" onClick={() => setTool('upload')}>
              上传发布包
            </Button>
          )}
        </div>
        {failed}
        {wanted && !opened && <Callout type="warning" flush>{`没有名为 ${wanted} 的模块`}</Callout>}
        {remotes.length === 0 && <Nothing text="还没有模块。用 qmc release pack 生成发布包，再上传。" />}
        {remotes.map((remote) => (
          <RemoteSection
            key={remote.remote}
            remote={remote}
            open={remote === opened}
            onToggle={() => setWanted(remote === opened ? undefined : remote.remote)}
            onTask={setTask}
          />
        ))}
      </div>
      <Servers />
      <History key={opened?.remote} remotes={remotes} first={opened?.remote} />

      {opened && <LinkedPreview remote={opened} />}
      {task?.kind === 'rollback' && <RollbackDialog {...task} onTask={setTask} onClose={closeTask} />}
      {task && task.kind !== 'rollback' && createElement(DIALOGS[task.kind], { ...task, onClose: closeTask })}
      {tool === 'upload' && <UploadDialog onPublished={setWanted} onClose={closeTool} />}
      {tool === 'prune' && <PruneDialog onClose={closeTool} />}
      {tool === 'watch' && <WatchDialog watch={watch} onClose={closeTool} />}
    </div>
  );
}
