export { forkWorker } from './fork-worker';
export { capResidentMemory, liveForParent } from './inside-worker';
export { libraryFile } from './bundle';
