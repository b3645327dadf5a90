export * from './archive';
export * from './compress';
export * from './folder';
export { InvalidRelease } from './invalid-release';
export * from './manifest';
export * from './operation-input';
export { MAX_ARCHIVE_BYTES } from '../runtime';
