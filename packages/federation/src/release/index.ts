export * from './archive';
export * from './compress';
export * from './folder';
export { InvalidRelease } from './invalid-release';
export * from './manifest';
