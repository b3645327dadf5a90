// Tests run the server from its sources, and build the bundle for its workers and data files.
const FOLDER = import.meta.url.endsWith('.ts') ? '../../../dist/server' : '.';

export function inBundle(file: string): URL {
  return new URL(`${FOLDER}/${file}`, import.meta.url);
}

/** A data file of an app's dependency. The build copies these beside the bundle; none is ever fetched. */
export function libraryFile(path: string): URL {
  return inBundle(`library-files/${path}`);
}
