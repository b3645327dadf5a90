export { inBundle, libraryFile } from '../bundle';
export { serveJobs } from './serve-jobs';
export { WorkerPool, WorkerStopped } from './worker-pool';
