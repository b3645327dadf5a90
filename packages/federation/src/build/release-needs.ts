import { pathToFileURL } from 'node:url';
import { isOperation } from '@qmc/contract';
import type { Operation } from '@qmc/contract';
import type { Compilation, Module, ModuleGraph } from 'webpack';
import { inputOf } from '../release';
import type { Manifest } from '../release';
import { CONTRACT_SOURCE, isOwnSource, modulesOf, shareKeyOf } from './module-graph';

const PERMISSION_CODE = /^[a-z]\w*:[a-z]\w*$/;
const LITERAL_CHECK = /\bcan\(\s*['"`]([\w:-]+)['"`]\s*\)/g;

/** Each of the shell's modules that the build imports, with the names that it takes from it. */
export function consumedModules({ modules, moduleGraph }: Compilation): Map<string, string[]> {
  const consumed = new Map<string, string[]>();
  for (const module of modules) {
    const shareKey = shareKeyOf(module);
    if (shareKey === undefined) continue;
    const names = [...moduleGraph.getIncomingConnections(module)].flatMap((connection) => {
      const { resolvedOriginModule: importer, dependency } = connection;
      // Libraries probe for exports that only other versions have. The version range covers their needs.
      if (!importer || !isOwnSource(importer) || !connection.isTargetActive(undefined)) return [];
      return (dependency as { getIds?: (graph: ModuleGraph) => string[] }).getIds?.(moduleGraph)[0] ?? [];
    });
    consumed.set(shareKey, [...new Set([...(consumed.get(shareKey) ?? []), ...names])].sort());
  }
  return consumed;
}

/** The operations and strings in an export, however it groups them. */
function partsOf(exported: unknown): (Operation | string)[] {
  if (isOperation(exported) || typeof exported === 'string') return [exported];
  // Schemas are instances, and may refer to themselves.
  const isPlain = Array.isArray(exported) || exported?.constructor === Object;
  return isPlain ? Object.values(exported as object).flatMap(partsOf) : [];
}

async function usedContractParts(module: Module, graph: ModuleGraph): Promise<(Operation | string)[]> {
  const file = module.nameForCondition();
  const used = graph.getUsedExports(module, undefined);
  if (!file || !CONTRACT_SOURCE.test(file) || used === false) return [];
  const exports = (await import(pathToFileURL(file).href)) as Record<string, unknown>;
  const names = used === true || used === null ? Object.keys(exports) : [...used];
  return names.flatMap((name) => partsOf(exports[name]));
}

function literalChecks(module: Module): string[] {
  const source = isOwnSource(module) ? module.originalSource()?.source().toString() : undefined;
  return [...(source ?? '').matchAll(LITERAL_CHECK)].map(([, code]) => String(code));
}

/** The server has one of the two, so the gate would pass or fail by the order of the modules. */
function refuseRival(operation: Operation, other: Operation | undefined): void {
  if (other && inputOf(other).accepted.join() !== inputOf(operation).accepted.join())
    throw new Error(
      `Two operations with different inputs are declared for ${operation.method} ${operation.path}`,
    );
}

/** What the build needs of the server. Using a record's API counts all its verbs. */
export async function serverNeeds(
  compilation: Compilation,
): Promise<Pick<Manifest, 'operations' | 'permissions'>> {
  const operations = new Map<string, Operation>();
  const permissions = new Set<string>();
  for (const module of modulesOf(compilation)) {
    for (const code of literalChecks(module)) permissions.add(code);
    for (const part of await usedContractParts(module, compilation.moduleGraph)) {
      if (typeof part === 'string') {
        if (PERMISSION_CODE.test(part)) permissions.add(part);
        continue;
      }
      const key = `${part.path} ${part.method}`;
      refuseRival(part, operations.get(key));
      operations.set(key, part);
      if (typeof part.access === 'object') permissions.add(part.access.permission);
    }
  }
  return {
    operations: [...operations]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, each]) => ({ method: each.method, path: each.path, input: inputOf(each).accepted })),
    permissions: [...permissions].sort(),
  };
}
