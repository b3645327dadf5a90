/**
 * A data file of an app's dependency. The build copies these beside the bundle; none is ever fetched. `beside` is the
 * `import.meta.url` of a file in `server/<feature>/`.
 */
export function libraryFile(beside: string, path: string): URL {
  return new URL(`${beside.endsWith('.ts') ? '../../node_modules' : 'library-files'}/${path}`, beside);
}
