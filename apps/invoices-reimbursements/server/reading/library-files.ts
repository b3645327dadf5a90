import { readFile } from 'node:fs/promises';
import { libraryFile } from '@qmc/worker-process';

export function readLibraryFile(path: string): Promise<Buffer> {
  return readFile(libraryFile(path));
}
