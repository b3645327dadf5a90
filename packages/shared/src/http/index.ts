export * from './client';
export { EXPIRED } from './error-catalogue';
export type { Notice } from './error-catalogue';
