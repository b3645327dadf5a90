import { serveJobs } from '@qmc/worker-process';
import sharp from 'sharp';
import type { ResizeJob } from './resize';

const MEMORY_MB = 1024;

serveJobs<ResizeJob, Uint8Array | null>(
  ({ content, box }) =>
    sharp(content, { animated: true, autoOrient: true, limitInputPixels: 100_000_000 })
      .resize({ ...box, fit: 'inside', withoutEnlargement: true })
      .webp({ quality: 82 })
      .toBuffer()
      .catch(() => null),
  MEMORY_MB,
);
