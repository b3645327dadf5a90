const EXPLANATIONS = {
  'no-remote': '这个模块不存在或还没有上线的版本，请联系管理员检查菜单和模块发布。',
  'no-screen': '模块的当前版本没有这个页面，请联系管理员检查菜单和模块版本。',
  'newer-host':
    '模块的这个版本需要更新的控制台。请保存其他页签的内容后刷新页面；如果仍然如此，请联系运维人员。',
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

/** Reads an error from webpack or the federation runtime. */
export function asScreenFailure(error: unknown): ScreenFailure {
  if (error instanceof ScreenFailure) return error;
  const { name, type } = (error ?? {}) as { name?: unknown; type?: unknown };
  const unloaded = type === 'timeout' ? 'timeout' : 'files';
  return new ScreenFailure(name === 'ChunkLoadError' ? unloaded : 'crashed', { cause: error });
}
