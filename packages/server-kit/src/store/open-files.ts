import type { StoreLocation } from './connect';
import { folderStore } from '../storage/files';
import type { FileStore } from '../storage/files';

/** The stored files of a location. The S3 library is large, and is loaded only for a bucket. */
export async function openFiles({ dataDir, objectStore }: StoreLocation): Promise<FileStore> {
  return objectStore ? (await import('../storage/s3-files')).s3Store(objectStore) : folderStore(dataDir);
}
