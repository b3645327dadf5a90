export * from './client';
export { NO_ANSWER } from './error-catalogue';
export type { Notice } from './error-catalogue';
