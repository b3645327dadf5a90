/** A file and what it imports, as the dependency checker reports them. Type imports count. */
export interface ImportingFile {
  source: string;
  dependencies: readonly { resolved: string }[];
}

type Graph = Map<string, Set<string>>;

const NOT_PRODUCT = /\.test\.ts$|\/(testing|journeys)\/|^apps\/e2e\/|node_modules/;

const packageOf = (file: string): string => /^(?:apps|packages)\/[^/]+|^[^/]+/.exec(file)?.[0] ?? file;

/** The two entries of one folder that hold these files. A folder's name ends with a slash. */
function siblingsOf(from: string, to: string): [string, string] {
  const [own, other] = [from.split('/'), to.split('/')];
  const depth = own.findIndex((name, index) => name !== other[index]) + 1;
  const entry = (parts: string[]): string =>
    parts.slice(0, depth).join('/') + (depth < parts.length ? '/' : '');
  return [entry(own), entry(other)];
}

function shortestCycle(graph: Graph, start: string): string[] | undefined {
  const paths = new Map([[start, [start]]]);
  // A map's iterator reaches what is added on the way, so this is a breadth-first search.
  for (const [entry, path] of paths)
    for (const next of graph.get(entry) ?? []) {
      if (next === start) return [...path, start];
      if (!paths.has(next)) paths.set(next, [...path, next]);
    }
  return undefined;
}

/**
 * Each folder that imports itself by way of its neighbours. The checker's own folder rule would count a
 * folder's parent as a neighbour, and so refuse every `index.ts` that gathers its features.
 */
export function folderCycles(files: readonly ImportingFile[]): string[] {
  const graph: Graph = new Map();
  for (const { source, dependencies } of files.filter((each) => !NOT_PRODUCT.test(each.source)))
    for (const { resolved } of dependencies.filter(
      (each) => packageOf(each.resolved) === packageOf(source),
    )) {
      const [from, to] = siblingsOf(source, resolved);
      graph.set(from, (graph.get(from) ?? new Set<string>()).add(to));
    }
  return [...graph.keys()]
    .filter((entry) => entry.endsWith('/'))
    .flatMap((folder) => shortestCycle(graph, folder)?.join(' → ') ?? []);
}
