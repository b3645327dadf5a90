// This file lies as deep in the checkout as the bundle does, so one address serves tests that run the sources too.
const FOLDER = '../../dist/server';

export function inBundle(file: string): URL {
  return new URL(`${FOLDER}/${file}`, import.meta.url);
}

/** A data file of an app's dependency. The build copies these beside the bundle; none is ever fetched. */
export function libraryFile(path: string): URL {
  return inBundle(`library-files/${path}`);
}
