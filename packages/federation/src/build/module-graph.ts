import type { Compilation, Module, ModuleGraphConnection } from 'webpack';

export const CONTRACT_SOURCE =
  /[\\/]((apps|packages)[\\/][^\\/]+[\\/]contract|packages[\\/]contract[\\/]src)[\\/].+\.ts$/;

/** Every module, with those that webpack has merged into one taken apart again. */
export function modulesOf(compilation: Compilation): Module[] {
  return [...compilation.modules].flatMap((module) =>
    'modules' in module ? (module.modules as Module[]) : [module],
  );
}

export function isOwnSource(module: Module): boolean {
  const file = module.nameForCondition();
  return file !== null && !/[\\/]node_modules[\\/]/.test(file);
}

/** The name under which a connection's module was imported. */
export function requestOf({ dependency }: ModuleGraphConnection): string | undefined {
  return (dependency as { request?: string } | null)?.request;
}

/** The shell's module that this one stands for, if it stands for one. */
export function shareKeyOf(module: Module): string | undefined {
  if (module.type !== 'consume-shared-module') return undefined;
  return (module as unknown as { options: { shareKey: string } }).options.shareKey;
}
