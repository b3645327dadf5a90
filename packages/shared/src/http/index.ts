export * from './client';
export type { Notice } from './error-catalogue';
