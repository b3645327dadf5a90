import { pathToFileURL } from 'node:url';
import { isOperation } from '@qmc/contract';
import type { Operation } from '@qmc/contract';
import type { Compilation } from 'webpack';
import * as z from 'zod/mini';
import type { Manifest } from '../release';

const CONTRACT_SOURCE = /[\\/](apps[\\/][^\\/]+[\\/]contract|packages[\\/]contract[\\/]src)[\\/].+\.ts$/;

/** The shell's modules that the build imports. */
export function consumedModules(compilation: Compilation): Set<string> {
  const consumed = [...compilation.modules].filter((module) => module.type === 'consume-shared-module');
  return new Set(
    consumed.map((module) => (module as unknown as { options: { shareKey: string } }).options.shareKey),
  );
}

function operationsIn(exported: unknown): Operation[] {
  if (isOperation(exported)) return [exported];
  return typeof exported === 'object' && exported !== null ? Object.values(exported).filter(isOperation) : [];
}

/** The operations in the contract exports that the build uses. Using a record's API counts all its verbs. */
export async function usedOperations(compilation: Compilation): Promise<Manifest['operations']> {
  const found = new Map<string, Operation>();
  const concatenated = [...compilation.modules].flatMap((module) =>
    'modules' in module ? (module.modules as (typeof module)[]) : [module],
  );
  for (const module of concatenated) {
    const file = module.nameForCondition();
    const used = compilation.moduleGraph.getUsedExports(module, undefined);
    if (!file || !CONTRACT_SOURCE.test(file) || used === false) continue;
    const exports = (await import(pathToFileURL(file).href)) as Record<string, unknown>;
    for (const name of used === true || used === null ? Object.keys(exports) : used) {
      for (const operation of operationsIn(exports[name]))
        found.set(`${operation.path} ${operation.method}`, operation);
    }
  }
  return [...found]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, { method, path, input }]) => {
      const { properties = {} } = z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' });
      return { method, path, input: Object.keys(properties) };
    });
}
