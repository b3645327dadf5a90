import { REMOTE_TIMEOUT_MS } from '@qmc/federation/runtime';
import type { RunnableRelease } from '../../contract';

const EXPLANATIONS = {
  'no-remote': '这个模块不存在或还没有上线的版本，请联系管理员检查菜单和模块发布。',
  'no-screen': '模块的当前版本没有这个页面，请联系管理员检查菜单和模块版本。',
  'newer-host':
    '模块的这个版本需要更新的控制台。请保存其他页签的内容后刷新页面；如果仍然如此，请联系运维人员。',
  shell: '控制台的公共组件没有加载成功，可能是网络的问题。重试无效时请刷新页面，页签和草稿都会保留。',
  timeout: '模块的文件长时间没有响应，可能是网络或服务器的问题。',
  files: '模块的文件缺失或内容不对，也可能是网络中断。',
  crashed: '页面在运行时出错。如果重试后仍然如此，请联系运维人员回滚这个模块。',
};

/** Why a screen cannot be shown. Its message is for the user. */
export class ScreenFailure extends Error {
  constructor(
    readonly kind: keyof typeof EXPLANATIONS,
    options?: ErrorOptions,
  ) {
    super(EXPLANATIONS[kind], options);
  }
}

/** A failure, and the release that it happened on. */
export interface Fault {
  release: RunnableRelease | undefined;
  failure: ScreenFailure;
  /** It came after the user had begun to work, so another release may well share it. */
  late?: boolean;
  reported?: boolean;
  dismissed?: boolean;
}

/** A browser caches a wrong answer for a year like a right one. After a repair, this replaces it. */
export function renewCachedCopy(address: string): void {
  fetch(address.replace(/\?.*/, ''), { cache: 'reload', signal: AbortSignal.timeout(REMOTE_TIMEOUT_MS) })
    .then((response) => response.blob())
    .catch(() => undefined);
}

export function timedOut(error: unknown): boolean {
  return (error as { type?: unknown } | undefined)?.type === 'timeout';
}

/** Reads an error from webpack or the federation runtime. */
export function asScreenFailure(error: unknown): ScreenFailure {
  if (error instanceof ScreenFailure) return error;
  const { name, request } = (error ?? {}) as { name?: unknown; request?: unknown };
  if (name !== 'ChunkLoadError') return new ScreenFailure('crashed', { cause: error });
  const address = typeof request === 'string' ? request : '';
  if (address && !timedOut(error)) renewCachedCopy(address);
  const ofRemote = timedOut(error) ? 'timeout' : 'files';
  return new ScreenFailure(address.includes('/remotes/') ? ofRemote : 'shell', { cause: error });
}
