import { useSession } from '@qmc/shared/host';
import type { Caller } from '@qmc/shared/host';
import { refetchResources, useConsoleState } from '@qmc/shared/store';
import { Callout, Dialog, FormDialog, Muted, useParameter, useWrite } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { loadConsole } from '../../contract/console';
import { endPreview, startPreview } from '../../contract/release-operations';
import { RELEASE_PERMISSIONS } from '../../contract/releases';
import { PageLink } from '../navigation/page-link';
import { tryRefreshConsole } from '../session/console-data';
import { store } from '../session/store';
import type { TaskProps } from './task';
import { releaseIn } from './use-remotes';
import type { RemoteView } from './use-remotes';
import { useVerdict } from './verdict';

/** The event channel may take seconds, and a page opened meanwhile would run the other release. */
function learnOfPreview(): Promise<void> {
  store.dispatch(refetchResources([loadConsole.resource]));
  return tryRefreshConsole();
}

export function useEndPreview(remote: string): () => void {
  const { write } = useWrite();
  return () => write(endPreview, { remote }, { done: () => learnOfPreview().then(() => '已结束预览') });
}

const NO_PAGES =
  '您的角色打不开这个模块的页面。请由能打开这些页面、又有预览权限的人（如系统管理员）预览，或对某个角色开始灰度。';

/** The pages of a release that this user may open. */
function usePages({ remote, version }: Omit<TaskProps, 'onClose'>): RemoteView['pages'] {
  const routes = useConsoleState((state) => state.permission.routes);
  const screens = releaseIn(remote, version)?.screens ?? [];
  return remote.pages.filter(
    ({ path, screen }) =>
      screens.includes(screen) && routes.some((route) => route.path === path && !route.hidden),
  );
}

export function PreviewPages(props: Omit<TaskProps, 'onClose'>): ReactNode {
  const pages = usePages(props);
  if (pages.length === 0) return <Muted>您的菜单里没有这个模块的页面</Muted>;
  return pages.map(({ path, name }) => (
    <PageLink key={path} to={path} className="deploy-page">
      {name}
    </PageLink>
  ));
}

export function PreviewDialog({ remote, version, onClose }: TaskProps): ReactNode {
  const [started, setStarted] = useState(remote.previewing === version);
  const { blocked, verdict } = useVerdict(remote.remote, version, 'preview');
  const pages = usePages({ remote, version });
  const submit = async (_values: object, call: Caller): Promise<void> => {
    await call(startPreview, { remote: remote.remote, version });
    await learnOfPreview();
    setStarted(true);
  };
  if (started) {
    return (
      <Dialog title={`正在预览 ${version}`} onCancel={onClose}>
        <p>打开“{remote.label}”的页面看看：</p>
        <PreviewPages remote={remote} version={version} />
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={`预览“${remote.label}”`}
      okText="开始预览"
      disabled={blocked}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>
        只有这个浏览器会改用 <strong>{version}</strong>，直到结束预览或退出登录。预览中的操作使用真实数据。
      </p>
      {pages.length === 0 && <Callout type="warning">{NO_PAGES}</Callout>}
      {verdict}
    </FormDialog>
  );
}

function obstacleTo(remote: RemoteView, version: string, allowed: boolean): string | undefined {
  if (!allowed) return `您没有“${RELEASE_PERMISSIONS.preview.label}”的权限。`;
  if (!releaseIn(remote, version)) return `“${remote.label}”没有 ${version} 这个版本。`;
  return remote.live === version ? `${version} 版已经上线，不需要预览。` : undefined;
}

/** Answers `?preview=`. Anyone can send such a link, so it only ever asks. */
export function LinkedPreview({ remote }: { remote: RemoteView }): ReactNode {
  const { can } = useSession();
  const [version, setVersion] = useParameter('preview');
  if (!version) return null;
  const close = (): void => setVersion();
  const obstacle = obstacleTo(remote, version, can(RELEASE_PERMISSIONS.preview.code));
  return obstacle ? (
    <Dialog title="无法预览" onCancel={close}>
      {obstacle}
    </Dialog>
  ) : (
    <PreviewDialog key={version} remote={remote} version={version} onClose={close} />
  );
}
